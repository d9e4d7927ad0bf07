"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.runIteration = runIteration;
const clock_js_1 = require("../base/clock.js");
const baseline_js_1 = require("../checks/baseline.js");
const failures_js_1 = require("../hosts/failures.js");
const list_js_1 = require("../hosts/list.js");
const limits_js_1 = require("../loop/limits.js");
const loop_js_1 = require("../loop/loop.js");
const transitions_js_1 = require("../loop/transitions.js");
const values_js_1 = require("../loop/values.js");
const probe_js_1 = require("../sandbox/probe.js");
const driven_js_1 = require("../store/driven.js");
const read_js_1 = require("../store/read.js");
const agents_js_1 = require("./agents.js");
const driver_js_1 = require("./driver.js");
const prompt_agent_js_1 = require("./prompt-agent.js");
const retry_host_js_1 = require("./retry-host.js");
const run_events_js_1 = require("./run-events.js");
const BROKE_OFF = 'The last try at this iteration broke off, and its changes are still in the files.';
async function runIteration(loop, { agents, denials, driver, emit }) {
    let isWorking = false;
    let needsCompacting = loop.settings.context === 'compact' && loop.phase === 'between';
    const mayFinish = (now) => isWorking && (0, driven_js_1.stillOwns)(loop, now) && now.status === 'paused';
    const budget = new Budget();
    const isWanted = (now) => ((0, driven_js_1.stillDrives)(loop, now) || mayFinish(now)) && !budget.isSpent(now);
    const { signal, stop, look } = (0, driver_js_1.watchLoop)(loop, driver, isWanted);
    const listener = {
        signal,
        timeout: (0, values_js_1.milliseconds)(loop.settings.iteration_timeout),
        onTokens(tokens) {
            budget.report(tokens);
            if (loop.settings.max_tokens)
                look();
        },
        onSpawn: (job) => (0, driven_js_1.whileOwning)(loop, (now) => (0, loop_js_1.update)(now, { owner: { job } })),
    };
    async function work(agent, previous) {
        const broken = agent.policy && loop.iteration > 0 && (await (0, probe_js_1.probe)(agent.policy, loop.folder));
        if (broken)
            return {
                ...(0, failures_js_1.failedRun)({ kind: 'fatal', detail: `The sandbox has stopped working: ${broken}.`, isDeliberate: true }),
                agent,
            };
        const open = await agents.get(agent, loop.folder);
        const failedCompaction = needsCompacting ? await compact((0, read_js_1.readLoop)(loop), agent, open, listener) : undefined;
        if (failedCompaction)
            return failedCompaction;
        needsCompacting = false;
        const permissions = (0, list_js_1.hostNamed)(agent.host).describePermissions(agent, loop.folder);
        const now = (0, read_js_1.readLoop)(loop);
        const remarks = [...denials.remarks(agent), permissions, ...remarksOnRetry(now, agent, previous)];
        isWorking = true;
        const run = await (0, prompt_agent_js_1.promptAgent)(now, open, { agent, remarks, listener, emit });
        isWorking = false;
        return run;
    }
    async function attempt(agent, previous) {
        const run = await work(agent, previous);
        if (run.failure)
            (0, driven_js_1.whileOwning)(loop, (now) => (0, prompt_agent_js_1.accountFor)(now, run));
        budget.close();
        return run;
    }
    try {
        await (0, baseline_js_1.takeBaseline)(loop, signal, (text) => emit({ type: 'wait', text }));
        return await (0, retry_host_js_1.retryHost)(loop, { agents: (0, agents_js_1.agentsOf)(loop), lastAgent: loop.work.last?.agent, attempt }, {
            signal,
            onWait: (text) => reportWait(loop, text, emit),
            onSwitch: (text) => reportSwitch(loop, text, emit),
            isWanted: () => wantsWork(loop),
        });
    }
    finally {
        budget.close();
        stop();
    }
}
async function compact(loop, agent, open, listener) {
    const memory = (0, prompt_agent_js_1.conversationOf)(loop, agent);
    if (!memory || !open.compact)
        return undefined;
    const run = { ...(await open.compact({ memory, budget: (0, agents_js_1.budgetOf)(loop) }, listener)), agent };
    if (run.failure)
        return { ...run, delivered: false };
    (0, driven_js_1.whileOwning)(loop, (now) => (0, prompt_agent_js_1.accountFor)(now, run));
    return undefined;
}
function remarksOnRetry({ phase }, agent, previous) {
    if (previous?.kind === 'bad-conversation')
        return [`${BROKE_OFF} Keep replies and tool output short.`];
    return previous && previous.agent !== (0, agents_js_1.nameOf)(agent) && phase === 'working' ? [BROKE_OFF] : [];
}
function reportWait(loop, text, emit) {
    const detail = (0, read_js_1.readLoop)(loop).phase === 'working' ? text : `The prompt was not handed over. ${text}`;
    (0, driven_js_1.whileDriving)(loop, (now) => ({ ...now, detail }));
    emit({ type: 'wait', text: detail });
}
function reportSwitch(loop, notice, emit) {
    const told = (0, driven_js_1.whileOwning)(loop, (now) => (0, transitions_js_1.withNotices)(now, [notice]));
    (0, run_events_js_1.showNotices)(told, emit);
}
function wantsWork(loop) {
    const now = (0, read_js_1.readLoop)(loop);
    return (0, driven_js_1.stillDrives)(loop, now) && !(0, limits_js_1.limitReached)(now);
}
const unstored = new Map();
class Budget {
    report(tokens) {
        unstored.set(this, tokens);
    }
    close() {
        unstored.delete(this);
    }
    isSpent(loop) {
        const tokens = [...unstored.values()].reduce((sum, each) => sum + each, loop.usage.tokens);
        const limits = { max_iterations: 0, max_cost: null };
        return (0, limits_js_1.limitReached)((0, loop_js_1.update)((0, transitions_js_1.tick)(loop, (0, clock_js_1.awakeClock)()), { settings: limits, usage: { tokens } })) !== undefined;
    }
}
