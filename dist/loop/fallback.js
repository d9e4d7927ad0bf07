"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.FAILURES_IN_A_ROW = exports.HAND_BACK_MINUTES = void 0;
exports.chooseAgent = chooseAgent;
exports.withFailure = withFailure;
exports.withAnswer = withAnswer;
const loop_js_1 = require("./loop.js");
const retries_js_1 = require("./retries.js");
exports.HAND_BACK_MINUTES = 15;
exports.FAILURES_IN_A_ROW = 3;
function chooseAgent(loop, agents, tries, now) {
    const { unavailable } = loop;
    const choices = agents.flatMap((agent) => {
        const own = triesOf(agent, tries);
        const retry = own.length > 0 ? (0, retries_js_1.nextTry)(own) : now;
        if (retry === undefined)
            return [];
        const at = Math.max(retry, unavailable[agent]?.earliest ?? 0);
        return at - now <= retries_js_1.LONGEST_WAIT_MS ? [{ agent, at }] : [];
    });
    const available = choices.find(({ agent }) => (unavailable[agent]?.until ?? 0) <= now);
    return available ?? choices.sort((a, b) => a.at - b.at)[0];
}
function withFailure(loop, tries) {
    const last = tries.at(-1);
    if (!last)
        return loop;
    const own = triesOf(last.agent, tries);
    const retry = (0, retries_js_1.nextTry)(own);
    if (!(0, retries_js_1.isLimit)(last) && own.length < exports.FAILURES_IN_A_ROW && retry !== undefined)
        return loop;
    const reset = last.resetsAt && last.resetsAt > last.at ? last.resetsAt + 1000 : undefined;
    const until = reset ?? last.at + exports.HAND_BACK_MINUTES * 60_000;
    const earliest = reset ?? ((0, retries_js_1.isLimit)(last) && retry ? retry : last.at);
    return (0, loop_js_1.update)(loop, { unavailable: { ...loop.unavailable, [last.agent]: { detail: last.detail, until, earliest } } });
}
function withAnswer(loop, agent, began) {
    const { [agent]: mark, ...others } = loop.unavailable;
    return mark && mark.earliest <= began ? (0, loop_js_1.update)(loop, { unavailable: others }) : loop;
}
const triesOf = (agent, tries) => tries.filter((each) => each.agent === agent);
