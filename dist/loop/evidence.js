"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.detailOf = exports.isPass = exports.RESULT_WORDS = void 0;
exports.evidenceOf = evidenceOf;
exports.evidenceRows = evidenceRows;
exports.resultOf = resultOf;
const columns_js_1 = require("../base/columns.js");
const text_js_1 = require("../base/text.js");
const lanes_js_1 = require("./lanes.js");
exports.RESULT_WORDS = {
    pass: 'passed',
    flaky: 'flaky',
    retry: 'failed',
    wait: 'waiting',
    pause: 'paused',
};
function evidenceOf(loop, changedSinceJudged = false) {
    const asking = (0, lanes_js_1.askingWorker)(loop);
    if (asking)
        return asking.work.evidence;
    const { evidence } = loop.work;
    if (!changedSinceJudged && !hasMovedOn(loop))
        return evidence;
    return evidence.map((each) => ((0, exports.isPass)(each) && each.content ? { ...each, stale: true } : each));
}
function evidenceRows(evidence) {
    const rows = evidence.map((each) => [
        each.gate,
        resultOf(each),
        each.content?.slice(0, 7) ?? '-',
        (0, text_js_1.oneLine)((0, exports.detailOf)(each.detail), 160),
    ]);
    return (0, columns_js_1.columns)(rows, '  ');
}
const isPass = ({ result }) => result === 'pass' || result === 'flaky';
exports.isPass = isPass;
function resultOf({ result, stale }) {
    return stale ? `${exports.RESULT_WORDS[result]} (stale)` : exports.RESULT_WORDS[result];
}
const detailOf = (detail) => detail === 'no test was weakened' ? 'no finding in the changed lines' : detail;
exports.detailOf = detailOf;
function hasMovedOn({ work }) {
    const files = work.last?.snapshot?.content;
    return files !== undefined && !work.evidence.some(({ content }) => content === files);
}
