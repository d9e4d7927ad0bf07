"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.ranAt = ranAt;
const COARSE_MS = 2000;
function ranAt(spans, kind, time) {
    if (time === undefined)
        return false;
    const latest = time % 1000 === 0 ? time + COARSE_MS : time;
    return spans.some((span) => span.kind === kind && span.from <= latest && time < (span.to ?? Infinity) + 1);
}
