"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.detailOf = exports.RESULT_WORDS = void 0;
exports.evidenceRows = evidenceRows;
exports.isStale = isStale;
exports.resultOf = resultOf;
const columns_js_1 = require("../base/columns.js");
const text_js_1 = require("../base/text.js");
exports.RESULT_WORDS = {
    pass: 'passed',
    flaky: 'flaky',
    retry: 'failed',
    wait: 'waiting',
    pause: 'paused',
};
function evidenceRows(evidence, files) {
    const rows = evidence.map((each) => [
        each.gate,
        resultOf(each, files),
        each.content?.slice(0, 7) ?? '-',
        (0, text_js_1.oneLine)((0, exports.detailOf)(each.detail), 160),
    ]);
    return (0, columns_js_1.columns)(rows, '  ');
}
const detailOf = (detail) => detail === 'no test was weakened' ? 'no finding in the changed lines' : detail;
exports.detailOf = detailOf;
function isStale({ result, content }, files) {
    const passed = result === 'pass' || result === 'flaky';
    return passed && files !== undefined && content !== undefined && content !== files;
}
function resultOf(evidence, files) {
    const word = exports.RESULT_WORDS[evidence.result];
    return isStale(evidence, files) ? `${word} (stale)` : word;
}
