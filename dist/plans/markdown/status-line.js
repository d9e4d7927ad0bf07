"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.STATUS_LINE = void 0;
exports.statusOf = statusOf;
exports.STATUS_LINE = /^([^\p{L}]*status[*_]*:[*_]*)(\s+(?:\*\*[^*]+\*\*|[^|·*])+)/iu;
const HTTP_CODE = /^\W*[1-5]\d\d\b(?! ?%)/;
const FIELD = /^[^:]{1,30}:[*_]*\s+\S/;
const LEAD_IN = /^(?:\S+ \S+ .+|\W*(?:returns|sets|response|output|expected|example))[*_]*:[*_]*\s*$/i;
function statusOf({ prose }) {
    for (const [index, { text, line }] of prose.entries()) {
        const status = exports.STATUS_LINE.exec(text)?.[2];
        if (!status || HTTP_CODE.test(status) || followsLeadIn(prose.slice(0, index), line))
            continue;
        return { text: status.trim(), line };
    }
    return undefined;
}
function followsLeadIn(earlier, line) {
    const at = earlier.findLastIndex(({ text }) => !FIELD.test(text));
    const leadIn = earlier[at];
    if (!leadIn || !LEAD_IN.test(leadIn.text))
        return false;
    const fields = earlier.length - at - 1;
    const otherLinesBetween = line - leadIn.line - 1 - fields;
    return otherLinesBetween <= 1;
}
