"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.command = void 0;
const history_js_1 = require("../actions/history.js");
const select_js_1 = require("../actions/select.js");
const history_js_2 = require("../ui/history.js");
const follow_js_1 = require("./follow.js");
exports.command = {
    verb: 'log',
    summary: 'Show a line for each iteration',
    loop: true,
    options: ['json', 'follow'],
    run: log,
};
async function log({ caller, wanted, given }) {
    const loop = (0, select_js_1.loopToShow)(caller, wanted);
    if (given.follow)
        return (0, follow_js_1.follow)(loop, given.json === true);
    const history = await (0, history_js_1.readHistory)(loop);
    return { text: (0, history_js_2.logOf)(history), json: (0, history_js_2.logJson)(history) };
}
