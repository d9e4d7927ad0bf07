"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.retryHost = retryHost;
const clock_js_1 = require("../base/clock.js");
const text_js_1 = require("../base/text.js");
const failures_js_1 = require("../hosts/failures.js");
const loop_js_1 = require("../loop/loop.js");
const retries_js_1 = require("../loop/retries.js");
const driven_js_1 = require("../store/driven.js");
const read_js_1 = require("../store/read.js");
const write_js_1 = require("../store/write.js");
const agents_js_1 = require("./agents.js");
async function retryHost(loop, { agents, lastAgent, attempt }, events) {
    const names = agents.map(agents_js_1.nameOf);
    const goesOn = () => !events.signal.aborted && events.isWanted();
    const tries = [];
    let agent = agents.find((each) => (0, agents_js_1.nameOf)(each) === lastAgent) ?? agents[0];
    let run;
    do {
        const now = (0, read_js_1.readLoop)(loop);
        const choice = (0, retries_js_1.chooseAgent)(now, names, tries, Date.now());
        if (!choice)
            break;
        if (choice.at > Date.now()) {
            await waitFor(choice, now, tries, events);
            continue;
        }
        if (choice.agent !== (0, agents_js_1.nameOf)(agent))
            events.onSwitch(switchNotice(now, names, (0, agents_js_1.nameOf)(agent), choice.agent));
        agent = agents[names.indexOf(choice.agent)];
        const began = Date.now();
        run = await attempt(agent, tries.at(-1));
        if (!run.failure && now.unavailable[choice.agent])
            (0, driven_js_1.whileOwning)(loop, (current) => (0, retries_js_1.withAnswer)(current, choice.agent, began));
        if (!run.failure || run.failure.isDeliberate || !goesOn())
            break;
        tries.push({ ...run.failure, agent: choice.agent, at: Date.now() });
        (0, driven_js_1.whileOwning)(loop, (current) => (0, retries_js_1.withFailure)(current, tries));
    } while (goesOn());
    return run ?? { ...untried((0, read_js_1.readLoop)(loop), agent), agent };
}
async function waitFor({ agent, at }, loop, tries, events) {
    const failure = tries.findLast((each) => each.agent === agent);
    const mark = loop.unavailable[agent];
    const isLimited = mark !== undefined && mark.earliest >= at;
    const detail = isLimited ? mark.detail : failure?.detail;
    const who = loop.settings.fallback.length > 0 ? ` ${agent}` : '';
    const how = failure?.kind === 'bad-conversation' ? ', in a new conversation' : '';
    events.onWait(`${detail} Trying${who} again at ${(0, text_js_1.clockTime)(at)}${how}.`);
    const hold = loop.worker && isLimited ? { worker: { limited_until: at } } : {};
    (0, write_js_1.updateLoop)(loop, (current) => (0, loop_js_1.update)(current, { usage: { clock: 0 }, ...hold }));
    await (0, clock_js_1.sleepUntil)(at, events.signal);
}
function switchNotice({ unavailable }, names, from, to) {
    if (names.indexOf(to) < names.indexOf(from))
        return `Handing back to ${to}.`;
    const mark = unavailable[from];
    const why = mark ? ` ${mark.detail} Ralph hands back after ${(0, text_js_1.clockTime)(mark.until)}.` : '';
    return `${to} takes over from ${from}.${why}`;
}
function untried({ unavailable }, agent) {
    return (0, failures_js_1.failedRun)({ kind: 'usage-limit', detail: unavailable[(0, agents_js_1.nameOf)(agent)]?.detail ?? 'No agent is available.' });
}
