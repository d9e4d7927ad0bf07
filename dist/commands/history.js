"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.log = log;
exports.diff = diff;
exports.rewindTo = rewindTo;
exports.prune = prune;
exports.report = report;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const history_js_1 = require("../actions/history.js");
const prune_js_1 = require("../actions/prune.js");
const rewind_js_1 = require("../actions/rewind.js");
const select_js_1 = require("../actions/select.js");
const errors_js_1 = require("../base/errors.js");
const locate_js_1 = require("../base/locate.js");
const diff_js_1 = require("../git/diff.js");
const shadow_js_1 = require("../git/shadow.js");
const checkpoints_js_1 = require("../ui/checkpoints.js");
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
    const [from, to] = await (0, history_js_1.endsOfDiff)(loop, call.text);
    const raw = await (0, diff_js_1.patchBetween)((0, shadow_js_1.shadowOf)(loop), from, to, { binary: !process.stdout.isTTY });
    return raw.length > 0 ? { text: '', raw } : { text: '', warnings: ['No file changed.'] };
}
async function rewindTo(call) {
    if (!call.text)
        throw new errors_js_1.Refusal('Name the loop and the iteration: ralph rewind LOOP N. 0 is the start, and ralph log lists the others.');
    return { text: (0, checkpoints_js_1.rewindMessage)(await (0, rewind_js_1.rewind)(call, call.text), call.text, call.given.dry_run === true) };
}
async function prune({ caller, given, text }) {
    if (!/^(\d+d?)?$/.test(text))
        throw new errors_js_1.Refusal(`ralph prune takes a number of days, not ${JSON.stringify(text)}. To delete one loop: ralph cancel LOOP --purge`);
    const days = text ? Number.parseInt(text, 10) : 7;
    const dryRun = given.dry_run === true;
    return { text: (0, checkpoints_js_1.pruneMessage)(await (0, prune_js_1.pruneLoops)(caller, days, dryRun), days, dryRun) };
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
