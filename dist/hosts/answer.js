"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.answerIn = answerIn;
function answerIn(message) {
    const text = message.slice(0, message.lastIndexOf('}') + 1);
    for (const { index } of text.matchAll(/\{\s*"/g)) {
        try {
            return JSON.parse(text.slice(index));
        }
        catch {
        }
    }
    return undefined;
}
