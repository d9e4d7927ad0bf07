"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.work = void 0;
const tags_js_1 = require("../../loop/tags.js");
const decide_js_1 = require("../decide.js");
exports.work = { claim, stateOf: ({ loop }) => loop, decide: decide_js_1.usualOutcome };
async function claim({ loop }) {
    const { completion_promise: promise, verify } = loop.settings;
    const { signal } = loop.work;
    if (promise === null) {
        return verify.length > 0 ? { kind: 'whole', detail: 'left to the checks', reason: 'verified' } : (0, decide_js_1.nothing)();
    }
    if (signal.kind === 'promise')
        return { kind: 'whole', detail: `the agent promised ${promise}`, reason: 'promise' };
    if (signal.kind !== 'near-miss')
        return (0, decide_js_1.nothing)();
    return (0, decide_js_1.nothing)(`Your last reply did not end the loop: ${signal.text}. Only the tag ${(0, tags_js_1.promiseTag)(promise)} on a line of its own does.`);
}
