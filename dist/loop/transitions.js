"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.withJob = exports.spend = exports.own = exports.complete = exports.cancel = exports.fail = exports.pause = void 0;
exports.handOver = handOver;
exports.closeIteration = closeIteration;
exports.tick = tick;
const text_js_1 = require("../base/text.js");
const loop_js_1 = require("./loop.js");
const tags_js_1 = require("./tags.js");
const pause = (loop, reason, detail) => ({
    ...loop,
    status: 'paused',
    reason,
    detail,
    yielded: false,
    wake_at: 0,
});
exports.pause = pause;
const fail = (loop, limit) => ({ ...loop, status: 'failed', ...limit });
exports.fail = fail;
const cancel = (loop, detail) => ({ ...loop, status: 'cancelled', reason: 'user', detail });
exports.cancel = cancel;
const complete = (loop, reason) => ({
    ...loop,
    status: 'completed',
    reason,
    detail: '',
    phase: 'between',
    approval: null,
});
exports.complete = complete;
const own = (loop, session_id, owner) => ({
    ...loop,
    status: 'running',
    reason: null,
    detail: '',
    archived: false,
    yielded: false,
    wake_at: 0,
    session_id,
    owner,
    cursor: (owner.headless ? loop.owner?.headless : loop.yielded && loop.session_id === session_id) ? loop.cursor : null,
    phase: loop.phase === 'working' ? 'unfinished' : loop.phase,
    unchanged: loop.yielded ? loop.unchanged : 0,
});
exports.own = own;
function handOver(loop, now, fed = loop.guidance.length) {
    const again = loop.phase !== 'between';
    return {
        ...loop,
        phase: 'working',
        detail: loop.status === 'running' ? '' : loop.detail,
        iteration: again ? loop.iteration : loop.iteration + 1,
        handed_at: now,
        guidance_given: [...(again ? loop.guidance_given : []), ...loop.guidance.slice(0, fed)],
        guidance: loop.guidance.slice(fed),
    };
}
function closeIteration(loop, message, observed) {
    const { iteration, elapsed_ms, tokens, cost } = loop;
    const [before, after] = [(0, loop_js_1.latestSnapshot)(loop), observed.snapshot];
    const same = after !== null && before?.content === after.content && before.head === after.head;
    const criteria = (0, tags_js_1.findTags)(message).flatMap(({ name, meant, text }) => name === 'accept' && meant && text ? [text] : []);
    return {
        ...loop,
        phase: 'judging',
        signal: (0, tags_js_1.readSignal)(message, loop.completion_promise),
        last: { iteration, words: (0, text_js_1.clip)(loop.handoff || message.trim(), 1500), elapsed_ms, tokens, cost, ...observed },
        handoff: '',
        unchanged: same ? loop.unchanged + 1 : 0,
        accept: loop.review ? [...new Set([...loop.accept, ...criteria])] : loop.accept,
    };
}
const spend = (loop, { tokens, cost = 0 }) => ({
    ...loop,
    tokens: loop.tokens + tokens,
    cost: Math.round((loop.cost + cost) * 1e6) / 1e6,
});
exports.spend = spend;
function tick(loop, clock) {
    const counts = loop.status === 'running' && loop.clock > 0 && clock > loop.clock;
    return { ...loop, clock, elapsed_ms: loop.elapsed_ms + (counts ? clock - loop.clock : 0) };
}
const withJob = (loop, job) => ({ ...loop, owner: loop.owner && { ...loop.owner, job } });
exports.withJob = withJob;
