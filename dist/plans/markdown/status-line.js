"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.STATUS_LINE = void 0;
exports.statusOf = statusOf;
exports.STATUS_LINE = /^([^\p{L}]*status[*_]*:[*_]*)(\s+(?:\*\*[^*]+\*\*|[^|·*])+)/iu;
function statusOf({ prose }) {
    for (const { text, line } of prose) {
        const status = exports.STATUS_LINE.exec(text)?.[2];
        if (status)
            return { text: status.trim(), line };
    }
    return undefined;
}
