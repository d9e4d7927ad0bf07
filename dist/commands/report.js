"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.command = void 0;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const history_js_1 = require("../actions/history.js");
const select_js_1 = require("../actions/select.js");
const errors_js_1 = require("../base/errors.js");
const locate_js_1 = require("../base/locate.js");
const page_js_1 = require("../ui/report/page.js");
const show_js_1 = require("./show.js");
exports.command = {
    verb: 'report',
    slash: 'ralph-report',
    summary: 'Write a self-contained HTML report',
    loop: true,
    options: ['out'],
    handsBack: true,
    run: report,
};
async function report({ caller, wanted, given }) {
    const loop = (0, show_js_1.aboutToGoOn)(caller, (0, select_js_1.loopToShow)(caller, wanted));
    const page = (0, page_js_1.reportOf)(await (0, history_js_1.readHistory)(loop, page_js_1.PATCH_BYTES), await (0, history_js_1.changedSinceJudged)(loop));
    const file = (0, node_path_1.resolve)(caller.folder, given.out ?? (0, locate_js_1.recordsOf)(loop, 'report.html'));
    try {
        (0, node_fs_1.writeFileSync)(file, page, { mode: 0o600 });
    }
    catch (error) {
        throw new errors_js_1.Refusal(`The report cannot be written (${(0, errors_js_1.messageOf)(error)}). Name another file with --out.`);
    }
    return { text: caller.syntax === 'terminal' ? file : `The report is in ${file}` };
}
