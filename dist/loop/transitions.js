"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.fail = void 0;
exports.pause = pause;
exports.cancel = cancel;
exports.complete = complete;
exports.own = own;
exports.handOver = handOver;
exports.closeIteration = closeIteration;
exports.spend = spend;
exports.tick = tick;
exports.withNotices = withNotices;
exports.withGuidance = withGuidance;
exports.withFeedback = withFeedback;
const text_js_1 = require("../base/text.js");
const agent_name_js_1 = require("./agent-name.js");
const loop_js_1 = require("./loop.js");
const memory_js_1 = require("./memory.js");
const questions_js_1 = require("./questions.js");
const tags_js_1 = require("./tags.js");
const tasks_js_1 = require("./tasks.js");
const LONGEST_HANDOFF = 1500;
function pause(loop, reason, detail, by = null) {
    const stopped = (0, loop_js_1.update)(loop, { detail, stopped_by: by, owner: { yielded: false, wake_at: 0 } });
    return { ...stopped, status: 'paused', reason };
}
const fail = (loop, limit) => ({ ...loop, status: 'failed', ...limit });
exports.fail = fail;
function cancel(loop, detail, by) {
    return { ...loop, status: 'cancelled', reason: 'user', detail, stopped_by: by };
}
function complete(loop, reason) {
    return { ...(0, questions_js_1.withoutQuestions)(loop, () => true), status: 'completed', reason, detail: '', phase: 'between' };
}
function own(loop, session, { host, ...driver }) {
    const { owner } = loop;
    const continues = driver.kind === 'runner' ? owner.kind === 'runner' : owner.yielded && owner.session === session;
    const cursor = continues && host === (0, agent_name_js_1.hostOf)(loop.settings.host) ? owner.cursor : null;
    const resumed = (0, loop_js_1.update)(loop, {
        detail: '',
        stopped_by: null,
        archived: false,
        phase: loop.phase === 'working' ? 'unfinished' : loop.phase,
        settings: { host: (0, agent_name_js_1.agentOn)(host, loop.settings.host) },
        unavailable: {},
        work: { unchanged: owner.yielded ? loop.work.unchanged : 0 },
    });
    const next = { ...driver, session, cursor, handed_at: owner.handed_at, yielded: false, wake_at: 0 };
    return { ...resumed, status: 'running', reason: null, owner: next };
}
function handOver(loop, now, fed = loop.messages.guidance.length) {
    const { guidance, guidance_given } = loop.messages;
    const again = loop.phase !== 'between';
    return (0, loop_js_1.update)(loop, {
        phase: 'working',
        detail: loop.status === 'running' ? '' : loop.detail,
        iteration: again ? loop.iteration : loop.iteration + 1,
        owner: { handed_at: now },
        sandbox: loop.sandbox && { ...loop.sandbox, trusted: [] },
        messages: {
            guidance_given: [...(again ? guidance_given : []), ...guidance.slice(0, fed)],
            guidance: guidance.slice(fed),
        },
    });
}
function closeIteration(loop, message, observed) {
    const { elapsed_ms, tokens, cost } = loop.usage;
    const before = (0, loop_js_1.latestSnapshot)(loop);
    const after = observed.snapshot;
    const same = after !== null && before?.content === after.content && before.head === after.head;
    const words = (0, text_js_1.clipMiddle)(loop.messages.handoff || message.trim(), LONGEST_HANDOFF);
    const counted = (0, tasks_js_1.chargeTask)((0, memory_js_1.learn)(loop, `${loop.messages.handoff}\n${message}`), { iterations: 1 });
    const task = loop.tasks.current ?? undefined;
    return (0, loop_js_1.update)(counted, {
        phase: 'judging',
        settings: { accept: criteriaAfter(loop, message) },
        messages: { handoff: '' },
        work: {
            signal: (0, tags_js_1.readSignal)(message, loop.settings.completion_promise),
            said: saidAfter(loop, message),
            last: {
                iteration: loop.iteration,
                words,
                elapsed_ms,
                tokens,
                cost,
                task,
                good: loop.work.good?.tree,
                ...observed,
            },
            unchanged: same ? loop.work.unchanged + 1 : 0,
        },
    });
}
function saidAfter({ work: { said } }, message) {
    const tags = (0, tags_js_1.findTags)(message).filter(({ meant, text }) => meant && text);
    const commit = tags.findLast(({ name }) => name === 'commit')?.written;
    const explained = tags.filter(({ name }) => name === 'changed-test').map(({ text }) => (0, text_js_1.clip)(text, 400));
    if (!commit && explained.length === 0)
        return said;
    const changed_tests = [...new Set([...(said?.changed_tests ?? []), ...explained])].slice(-50);
    return { commit: commit ? (0, text_js_1.clip)(commit, 4000) : said?.commit, changed_tests };
}
function criteriaAfter({ settings }, message) {
    if (!settings.review)
        return settings.accept;
    const tags = (0, tags_js_1.findTags)(message).filter(({ name, meant, text }) => name === 'accept' && meant && text);
    return [...new Set([...settings.accept, ...tags.map(({ text }) => text)])];
}
function spend(loop, { tokens, cost = 0 }) {
    const { usage } = loop;
    return (0, loop_js_1.update)((0, tasks_js_1.chargeTask)(loop, { tokens, cost }), {
        usage: { tokens: usage.tokens + tokens, cost: Math.round((usage.cost + cost) * 1e6) / 1e6 },
    });
}
function tick(loop, clock) {
    const { usage } = loop;
    const counts = loop.status === 'running' && usage.clock > 0 && clock > usage.clock;
    return (0, loop_js_1.update)(loop, { usage: { clock, elapsed_ms: usage.elapsed_ms + (counts ? clock - usage.clock : 0) } });
}
function withNotices(loop, notices) {
    return (0, loop_js_1.update)(loop, { messages: { notices: [...loop.messages.notices, ...notices] } });
}
function withGuidance(loop, text) {
    return (0, loop_js_1.update)(loop, { messages: { guidance: [...loop.messages.guidance, text] } });
}
function withFeedback(loop, lines) {
    return (0, loop_js_1.update)(loop, { messages: { feedback: [...loop.messages.feedback, ...lines] } });
}
