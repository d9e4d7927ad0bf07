"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.interrupt = exports.confirmHandOver = void 0;
exports.noteFor = noteFor;
exports.endIteration = endIteration;
exports.skippedNotice = skippedNotice;
exports.judge = judge;
exports.pauseOnFault = pauseOnFault;
const claim_js_1 = require("../gates/claim.js");
const checkpoints_js_1 = require("../git/checkpoints.js");
const feed_js_1 = require("../loop/feed.js");
const loop_js_1 = require("../loop/loop.js");
const refusal_js_1 = require("../loop/refusal.js");
const step_js_1 = require("../loop/step.js");
const transitions_js_1 = require("../loop/transitions.js");
const journal_js_1 = require("../store/journal.js");
const state_js_1 = require("../store/state.js");
const driver_js_1 = require("./driver.js");
const observe_js_1 = require("./observe.js");
const trial_js_1 = require("./trial.js");
async function noteFor(loop, newcomer) {
    const agenda = (await (0, claim_js_1.worklistOf)(loop))?.agenda(loop) ?? [];
    return (0, feed_js_1.note)((0, transitions_js_1.handOver)(loop, 0), agenda, newcomer);
}
const confirmHandOver = (loop, also = (same) => same) => once(loop, (current) => also((0, transitions_js_1.handOver)(current, Date.now(), loop.guidance.length)));
exports.confirmHandOver = confirmHandOver;
function once(loop, change) {
    let taken = false;
    const next = (0, driver_js_1.whileOwning)(loop, (current) => {
        taken = current.phase === loop.phase && current.handed_at === loop.handed_at;
        return taken ? change(current) : current;
    });
    return taken ? next : undefined;
}
async function endIteration(loop, message, account) {
    const { iteration } = loop;
    const notices = [];
    const noteDown = (text) => (0, journal_js_1.record)(loop, [{ type: 'note', iteration, text }]);
    const observed = await (0, observe_js_1.observe)(loop, false).catch((error) => {
        notices.push(`The files of iteration ${iteration} could not be recorded: ${(0, refusal_js_1.messageOf)(error)}`);
        return { snapshot: null };
    });
    notices.push(...skippedNotice(observed.snapshot?.skipped, (0, loop_js_1.latestSnapshot)(loop)?.skipped));
    if (observed.snapshot) {
        (0, checkpoints_js_1.keepCheckpoint)(loop, iteration, observed.snapshot.tree).catch((error) => noteDown(`Checkpoint ${iteration} has no ref: ${(0, refusal_js_1.messageOf)(error)}`));
    }
    const next = once(loop, (current) => (0, transitions_js_1.closeIteration)(account(current), message, observed));
    if (next)
        notices.forEach(noteDown);
    return next && { loop: next, notices };
}
function skippedNotice(skipped = [], known = []) {
    const fresh = skipped.filter((file) => !known.includes(file));
    return fresh.length > 0 ? [`Left out of checkpoints, being over 10 MB: ${fresh.join(', ')}`] : [];
}
async function judge(loop, driver) {
    const { verdict, facts } = await (0, trial_js_1.runGates)(loop, driver);
    const next = once(loop, (current) => {
        const idle = { ...current, owner: current.owner && { ...current.owner, judge: undefined, job: undefined } };
        return verdict && current.status === 'running' ? (0, step_js_1.step)({ ...idle, ...facts, detail: '' }, verdict) : idle;
    });
    return next ?? (0, state_js_1.readLoop)(loop);
}
const interrupt = (loop, reason, detail) => (0, driver_js_1.whileDriving)(loop, (current) => (0, transitions_js_1.pause)(current, reason, detail));
exports.interrupt = interrupt;
function pauseOnFault(loop, error) {
    try {
        (0, exports.interrupt)(loop, 'gate-error', `Ralph itself failed: ${(0, refusal_js_1.messageOf)(error)}`);
    }
    catch {
    }
}
