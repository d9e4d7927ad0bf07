"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.STATUS_LINE = void 0;
exports.statusOf = statusOf;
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
