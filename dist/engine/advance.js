"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.confirmHandOver = void 0;
exports.noteFor = noteFor;
exports.judge = judge;
const claim_js_1 = require("../gates/claim.js");
const feed_js_1 = require("../loop/feed.js");
const step_js_1 = require("../loop/step.js");
const transitions_js_1 = require("../loop/transitions.js");
const state_js_1 = require("../store/state.js");
const driver_js_1 = require("./driver.js");
const run_gates_js_1 = require("./run-gates.js");
async function noteFor(loop, isNewConversation) {
    const agenda = (await (0, claim_js_1.worklistOf)(loop))?.agenda(loop) ?? [];
    return (0, feed_js_1.note)((0, transitions_js_1.handOver)(loop, 0), agenda, isNewConversation);
}
const confirmHandOver = (loop, also = (same) => same) => (0, driver_js_1.once)(loop, (current) => also((0, transitions_js_1.handOver)(current, Date.now(), loop.guidance.length)));
exports.confirmHandOver = confirmHandOver;
async function judge(loop, driver) {
    const { verdict, facts } = await (0, run_gates_js_1.runGates)(loop, driver);
    const next = (0, driver_js_1.once)(loop, (current) => {
        const idle = { ...current, owner: current.owner && { ...current.owner, judge: undefined, job: undefined } };
        return verdict && current.status === 'running' ? (0, step_js_1.step)({ ...idle, ...facts, detail: '' }, verdict) : idle;
    });
    return next ?? (0, state_js_1.readLoop)(loop);
}
