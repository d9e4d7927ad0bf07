"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.listFindings = void 0;
exports.placeOf = placeOf;
exports.describeFinding = describeFinding;
exports.firstOfEachKind = firstOfEachKind;
const text_js_1 = require("../base/text.js");
const MOST_OF_A_KIND = 8;
function placeOf({ file, line, test, what }) {
    const place = line ? `${file}:${line}` : file;
    const found = test ? `${what}: "${test}"` : what;
    return (0, text_js_1.oneLine)((0, text_js_1.inert)(place ? `${place}: ${found}` : found), 400);
}
function describeFinding(finding) {
    const { before, now } = finding;
    const sides = [before && `before: ${before}`, now && `now: ${now}`].filter(Boolean).join(' | ');
    return sides ? `${placeOf(finding)} (${(0, text_js_1.inert)(sides)})` : placeOf(finding);
}
const listFindings = (findings) => firstOfEachKind(findings, (finding) => [describeFinding(finding)]);
exports.listFindings = listFindings;
function firstOfEachKind(findings, linesOf) {
    const kinds = [...new Set(findings.map(({ kind }) => kind))];
    return kinds.flatMap((kind) => {
        const all = findings.filter((finding) => finding.kind === kind);
        const most = kind === 'unknown' ? all.length : MOST_OF_A_KIND;
        const lines = all.slice(0, most).flatMap(linesOf);
        return all.length > most ? [...lines, `and ${all.length - most} more`] : lines;
    });
}
