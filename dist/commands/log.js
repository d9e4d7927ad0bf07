"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.command = void 0;
const history_js_1 = require("../actions/history.js");
const select_js_1 = require("../actions/select.js");
const history_js_2 = require("../ui/history.js");
exports.command = {
    verb: 'log',
    summary: 'Show a line for each iteration',
    loop: true,
    options: ['json'],
    run: log,
};
async function log(call) {
    const history = await (0, history_js_1.readHistory)((0, select_js_1.loopToShow)(call.caller, call.wanted));
    const json = history.iterations.map(({ iteration, at, own, words, evidence, difference }) => {
        return { iteration, ended_at: at, ...own, files: difference?.files ?? null, gates: evidence, words };
    });
    return { text: (0, history_js_2.logOf)(history), json };
}
