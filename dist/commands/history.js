"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.log = log;
exports.diff = diff;
exports.rewindTo = rewindTo;
exports.report = report;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const history_js_1 = require("../actions/history.js");
const rewind_js_1 = require("../actions/rewind.js");
const select_js_1 = require("../actions/select.js");
const errors_js_1 = require("../base/errors.js");
const locate_js_1 = require("../base/locate.js");
const diff_js_1 = require("../git/diff.js");
const shadow_js_1 = require("../git/shadow.js");
const journal_js_1 = require("../store/journal.js");
const history_js_2 = require("../ui/history.js");
const page_js_1 = require("../ui/report/page.js");
async function log(call) {
    const history = await (0, history_js_1.readHistory)(loopOf(call));
    const json = history.iterations.map(({ iteration, at, own, words, evidence, difference }) => {
        return { iteration, ended_at: at, ...own, files: difference?.files ?? null, gates: evidence, words };
    });
    return { text: (0, history_js_2.logOf)(history), json };
}
async function diff(call) {
    const loop = loopOf(call);
    const journal = (0, journal_js_1.readJournal)(loop);
    const [checkpoints, spans] = [(0, history_js_1.checkpointsOf)(loop, journal), (0, history_js_1.spansOf)(journal)];
    const start = (0, history_js_1.checkpointNamed)(checkpoints, '0');
    const tree = call.text ? (0, history_js_1.checkpointNamed)(checkpoints, call.text) : ([...spans.values()].at(-1)?.[1] ?? start);
    const raw = await (0, diff_js_1.patchBetween)((0, shadow_js_1.shadowOf)(loop), spans.get(Number(call.text || -1))?.[0] ?? start, tree, {
        binary: !process.stdout.isTTY,
    });
    return raw.length > 0 ? { text: '', raw } : { text: '', warnings: ['No file changed.'] };
}
async function rewindTo(call) {
    if (!call.text)
        throw new errors_js_1.Refusal('Name the loop and the iteration: ralph rewind LOOP N. 0 is the start, and ralph log lists the others.');
    return { text: (0, history_js_2.rewindMessage)(await (0, rewind_js_1.rewind)(call, call.text), call.text, call.given.dry_run === true) };
}
async function report(call) {
    const loop = loopOf(call);
    const page = (0, page_js_1.reportOf)(await (0, history_js_1.readHistory)(loop, page_js_1.PATCH_BYTES), await (0, history_js_1.changedSinceJudged)(loop));
    const file = (0, node_path_1.resolve)(call.given.out ?? (0, locate_js_1.recordsOf)(loop, 'report.html'));
    try {
        (0, node_fs_1.writeFileSync)(file, page);
    }
    catch (error) {
        throw new errors_js_1.Refusal(`The report cannot be written (${(0, errors_js_1.messageOf)(error)}). Name another file with --out.`);
    }
    return { text: file };
}
function loopOf({ caller, wanted }) {
    const loop = (0, select_js_1.findLoop)(caller, wanted);
    if (!loop)
        throw new errors_js_1.Refusal('There is no Ralph loop here. Go to the project that it ran in.');
    return loop;
}
