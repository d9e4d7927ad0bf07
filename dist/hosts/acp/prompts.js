"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.openingText = openingText;
exports.textAfterRefusal = textAfterRefusal;
const text_js_1 = require("../../base/text.js");
const policy_js_1 = require("./permissions/policy.js");
function openingText({ text, schema }) {
    const task = /^\s*[/$]/.test(text) ? `The task:\n${text}` : text;
    if (!schema)
        return task;
    return `${task}\n\nEnd your reply with one JSON object that fits this schema:\n${JSON.stringify(schema)}`;
}
function textAfterRefusal(refused, agent) {
    const reasons = (0, text_js_1.bullets)(refused.map(({ denial, why }) => `${denial.tool}: ${why}`), 5);
    const advice = 'Go on with the task within those limits.';
    return `Ralph refused this, and nobody is here to allow it:\n${reasons}\n${(0, policy_js_1.describePermissions)(agent)}\n${advice}`;
}
