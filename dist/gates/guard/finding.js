"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.describeFinding = describeFinding;
function describeFinding({ file, line, test, what, before, now }) {
    const place = [line ? `${file}:${line}` : file, test && `"${test}"`].filter(Boolean).join(' ');
    const sides = [before && `before: ${before}`, now && `now: ${now}`].filter(Boolean).join('; ');
    const found = place ? `${place}: ${what}` : what;
    return sides ? `${found} (${sides})` : found;
}
