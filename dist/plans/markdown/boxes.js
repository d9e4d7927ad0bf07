"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.STATUS_LINE = void 0;
exports.boxOf = boxOf;
exports.refuseUnknownBox = refuseUnknownBox;
exports.tickBox = tickBox;
exports.statusOf = statusOf;
const errors_js_1 = require("../../base/errors.js");
const text_js_1 = require("../../base/text.js");
const wording_js_1 = require("./wording.js");
const BOX = /^\[([\sxX✓✔✅]?|[-~/>])\ufe0f?\s?\](?:\s+|$|(?<=[\sxX]\])(?![([]))(.*)/;
const BOX_IN_SOURCE = /(?<=\[[\u200b\ufeff]*)(?:[xX✓✔✅]\ufe0f?|[-~/>]|\s)?(?=[\s\u200b]*\])/;
const STARRED = /^\[.\]\\?\*\s+/;
function boxOf(content, line, parent) {
    const starred = STARRED.test(content);
    const match = BOX.exec(starred ? content.replace(/\\?\*/, '') : content);
    if (!match)
        return undefined;
    const [, ...below] = content.split('\n');
    const text = (0, text_js_1.collapse)(unwrapped(match[2] ?? '', below));
    const prose = below.map((each, offset) => ({ text: each, line: line + offset + 1 }));
    const optional = starred || Boolean(parent?.optional) || (0, wording_js_1.saysOptional)(text);
    return { text, line, done: /[x✓✔✅]/i.test(match[1] ?? ''), optional, prose };
}
function refuseUnknownBox(content, line, heading) {
    const [box] = /^\[[^\dP\]]\ufe0f?\](?= )/u.exec(content) ?? [];
    if (box && !(0, wording_js_1.isLegend)(heading))
        throw new errors_js_1.Refusal(`line ${line + 1}: Ralph does not know the box ${box}. Write [ ] for open, or [x] for done.`);
}
function tickBox(stretch, offset, done) {
    const { index, 0: old } = BOX_IN_SOURCE.exec(stretch);
    return { start: offset + index, end: offset + index + old.length, text: done ? 'x' : ' ' };
}
function unwrapped(first, below) {
    const lines = [first];
    for (const next of below.map((line) => line.trim())) {
        const last = lines.at(-1).trim();
        const isNewStart = /^[*_]*\p{L}[\p{L} ]{0,24}[*_]*:|^[-*•_[]/u.test(next) || /[.:!?]$/.test(last);
        const hadNoRoom = last.length + next.search(/ |$/) > 70;
        const leadsOn = /(?:,| (?:a|an|the|and|or|with|of|to|in|for|that|is|are))$/.test(last);
        if (isNewStart || !(hadNoRoom || leadsOn))
            break;
        lines.push(next);
    }
    return lines.join(' ');
}
exports.STATUS_LINE = /^([^\p{L}]*status[*_]*:[*_]*)(\s+(?:\*\*[^*]+\*\*|[^|·*])+)/iu;
const HTTP_CODE = /^\W*[1-5]\d\d\b(?! ?%)/;
const FIELD = /^[^:]{1,30}:[*_]*\s+\S/;
const LEAD_IN = /^(?:\S+ \S+ .+|\W*(?:returns|sets|response|output|expected|example)[*_]*):[*_]*\s*$/i;
function statusOf({ prose }) {
    let listEnd = -1;
    for (const { text, line } of prose) {
        const status = exports.STATUS_LINE.exec(text)?.[2];
        if (status && !HTTP_CODE.test(status) && line > listEnd)
            return { text: status.trim(), line };
        if (!FIELD.test(text))
            listEnd = LEAD_IN.test(text) ? line + 2 : -1;
        else if (listEnd >= 0)
            listEnd++;
    }
    return undefined;
}
