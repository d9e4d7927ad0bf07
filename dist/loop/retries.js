"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.FAILURES_IN_A_ROW = exports.HAND_BACK_MINUTES = exports.LONGEST_WAIT_MS = void 0;
exports.nextTry = nextTry;
exports.chooseAgent = chooseAgent;
exports.withFailure = withFailure;
exports.withAnswer = withAnswer;
const loop_js_1 = require("./loop.js");
exports.LONGEST_WAIT_MS = 12 * 36e5;
const MOST_TRIES = {
    'usage-limit': Infinity,
    'rate-limit': 20,
    transient: 20,
    'bad-conversation': 3,
    crash: 3,
    timeout: 2,
    auth: 1,
    fatal: 1,
};
const isLimit = ({ kind }) => kind === 'usage-limit' || kind === 'rate-limit';
function nextTry(failedTries) {
    const [first, last] = [failedTries[0], failedTries.at(-1)];
    if (!first || !last)
        return undefined;
    const tries = failedTries.filter(({ kind }) => kind === last.kind).length;
    const backoff = last.at + Math.min(1000 * 2 ** (tries - 1), 300_000);
    const time = Math.max(backoff, (last.resetsAt ?? 0) + 1000);
    return tries < MOST_TRIES[last.kind] && time - first.at <= exports.LONGEST_WAIT_MS ? time : undefined;
}
exports.HAND_BACK_MINUTES = 15;
exports.FAILURES_IN_A_ROW = 3;
function chooseAgent(loop, agents, tries, now) {
    const { unavailable } = loop;
    const choices = agents.flatMap((agent) => {
        const own = triesOf(agent, tries);
        const retry = own.length > 0 ? nextTry(own) : now;
        if (retry === undefined)
            return [];
        const at = Math.max(retry, unavailable[agent]?.earliest ?? 0);
        return at - now <= exports.LONGEST_WAIT_MS ? [{ agent, at }] : [];
    });
    const available = choices.find(({ agent }) => (unavailable[agent]?.until ?? 0) <= now);
    return available ?? choices.sort((a, b) => a.at - b.at)[0];
}
function withFailure(loop, tries) {
    const last = tries.at(-1);
    if (!last)
        return loop;
    const own = triesOf(last.agent, tries);
    const retry = nextTry(own);
    if (!isLimit(last) && own.length < exports.FAILURES_IN_A_ROW && retry !== undefined)
        return loop;
    const reset = last.resetsAt && last.resetsAt > last.at ? last.resetsAt + 1000 : undefined;
    const until = reset ?? last.at + exports.HAND_BACK_MINUTES * 60_000;
    const earliest = reset ?? (isLimit(last) && retry ? retry : last.at);
    return (0, loop_js_1.update)(loop, { unavailable: { ...loop.unavailable, [last.agent]: { detail: last.detail, until, earliest } } });
}
function withAnswer(loop, agent, began) {
    const { [agent]: mark, ...others } = loop.unavailable;
    return mark && mark.earliest <= began ? (0, loop_js_1.update)(loop, { unavailable: others }) : loop;
}
const triesOf = (agent, tries) => tries.filter((each) => each.agent === agent);
