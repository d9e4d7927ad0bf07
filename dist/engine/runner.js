"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Runner = void 0;
const clock_js_1 = require("../base/clock.js");
const limits_js_1 = require("../loop/limits.js");
const loop_js_1 = require("../loop/loop.js");
const questions_js_1 = require("../loop/questions.js");
const transitions_js_1 = require("../loop/transitions.js");
const driven_js_1 = require("../store/driven.js");
const read_js_1 = require("../store/read.js");
const list_js_1 = require("../work/list.js");
const agents_js_1 = require("./agents.js");
const denials_js_1 = require("./denials.js");
const driver_js_1 = require("./driver.js");
const end_iteration_js_1 = require("./end-iteration.js");
const iteration_js_1 = require("./iteration.js");
const next_iteration_js_1 = require("./next-iteration.js");
const prompt_agent_js_1 = require("./prompt-agent.js");
const prompt_iteration_js_1 = require("./prompt-iteration.js");
const run_events_js_1 = require("./run-events.js");
class Runner {
    emit;
    agents = new agents_js_1.OpenAgents();
    denials = new denials_js_1.Denials();
    driver;
    constructor(signal, emit) {
        this.emit = emit;
        this.driver = {
            signal,
            onEvidence: (evidence) => emit({ type: 'gate', evidence }),
            onWait: (text) => emit({ type: 'wait', text }),
        };
    }
    async work(due) {
        const { agents, denials, driver, emit } = this;
        const loop = await (0, next_iteration_js_1.readyIteration)(due);
        (0, run_events_js_1.showNotices)(loop, emit);
        const run = await (0, prompt_iteration_js_1.runIteration)(loop, { agents, denials, driver, emit });
        denials.add(run.agent, run.denials);
        if (run.denials.length > 0)
            (0, driven_js_1.whileOwning)(loop, (now) => (0, questions_js_1.withRefusals)(now, run.denials));
        return recordRun(loop, run, driver.signal, emit);
    }
    async judge(loop) {
        return this.denials.pauseIfStuck(await (0, iteration_js_1.judgeIteration)(loop, this.driver));
    }
    close() {
        return this.agents.close();
    }
}
exports.Runner = Runner;
async function recordRun(loop, run, signal, emit) {
    const now = run.failure ? (0, driven_js_1.whileOwning)(loop, (current) => (0, transitions_js_1.tick)(current, (0, clock_js_1.awakeClock)())) : (0, read_js_1.readLoop)(loop);
    if (!(0, driven_js_1.stillOwns)(loop, now) || (signal.aborted && run.failure))
        return now;
    const isLastTry = (0, list_js_1.workOf)(now).isJudgedAtLimit && (0, limits_js_1.limitReached)(now) !== undefined;
    if (run.failure && !isLastTry)
        return stopFor(run.failure, run, now);
    if (run.failure && !(0, loop_js_1.isCutShort)(now))
        return (0, driven_js_1.whileDriving)(now, (current) => (0, loop_js_1.update)(current, { phase: 'judging' }));
    const filesAfter = run.filesAfter ?? (await (0, end_iteration_js_1.lookAtFiles)(now));
    const account = (current) => (run.failure ? current : (0, prompt_agent_js_1.accountFor)(current, run));
    const ended = (0, end_iteration_js_1.endIteration)(now, run.message, filesAfter, account, (0, agents_js_1.nameOf)(run.agent));
    if (!ended)
        return (0, read_js_1.readLoop)(loop);
    (0, run_events_js_1.showNotices)(ended, emit);
    emit({ type: 'iteration_end', loop: ended });
    return ended;
}
function stopFor({ kind, detail }, { delivered, agent }, loop) {
    const limit = (0, limits_js_1.limitReached)(loop);
    if (limit)
        return (0, driven_js_1.whileDriving)(loop, (current) => (0, transitions_js_1.fail)(current, limit));
    const sentences = delivered ? [detail] : ['The prompt was not handed over.', detail];
    if (kind === 'crash' && !delivered && agent.args.length > 0) {
        sentences.push(`To give the host other arguments: ralph resume ${loop.id} -- ARGUMENTS`);
    }
    const reason = kind === 'crash' || kind === 'timeout' ? 'interrupted' : 'api-error';
    return (0, driver_js_1.interrupt)(loop, reason, sentences.join(' '));
}
