"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.runGates = runGates;
const clock_js_1 = require("../base/clock.js");
const errors_js_1 = require("../base/errors.js");
const process_js_1 = require("../base/process.js");
const claim_js_1 = require("../gates/claim.js");
const list_js_1 = require("../gates/list.js");
const loop_js_1 = require("../loop/loop.js");
const memory_js_1 = require("../loop/memory.js");
const step_js_1 = require("../loop/step.js");
const values_js_1 = require("../loop/values.js");
const driver_js_1 = require("./driver.js");
const gate_context_js_1 = require("./gate-context.js");
async function runGates(loop, driver) {
    const watch = (0, driver_js_1.watchLoop)(loop, driver, (current) => (0, driver_js_1.stillDrives)(loop, current));
    const context = new gate_context_js_1.Context(loop, driver, watch);
    try {
        const judged = await judgeIteration(context);
        if (watch.signal.aborted)
            return undefined;
        const result = (await (0, claim_js_1.worklistOf)(loop)?.conclude?.(context, judged)) ?? judged;
        const changes = [result.changes ?? {}, await context.outcome()];
        const setAside = result.setAside && (await steps().settingAside(context.loop, result.setAside));
        const apply = (current) => {
            const changed = changes.reduce(loop_js_1.update, context.moment === 'try' ? current : withTry(current, judged));
            return setAside ? setAside(changed) : changed;
        };
        return { decision: decisionOf(result, loop), moment: context.moment, apply };
    }
    finally {
        watch.stop();
    }
}
async function judgeIteration(context) {
    const claimed = await ask(context, 'claim', claim_js_1.gate.judge);
    if (claimed.kind === 'pause')
        return claimed;
    if (claimed.kind === 'pass')
        context.begin(claimed);
    const gates = (0, list_js_1.gatesOf)(context.loop).filter(({ when }) => when.includes(context.moment));
    const result = await askUntilAnswered(context, gates, claimed.kind === 'pass' ? claimed.reason : undefined);
    if (claimed.kind !== 'retry')
        return result;
    if (result.kind === 'retry')
        return { ...result, feedback: [...claimed.feedback, ...result.feedback] };
    return result.kind === 'pass' ? claimed : result;
}
async function askUntilAnswered(context, gates, reason) {
    const began = Date.now();
    const bound = (0, values_js_1.milliseconds)(context.loop.settings.max_wait);
    let result = await askInOrder(context, gates, reason);
    while (result.kind === 'wait' && Date.now() - began < bound && !context.signal.aborted) {
        context.waitingFor(`Waiting for ${result.detail}.`);
        await (0, clock_js_1.sleep)(Math.min(500 + (Date.now() - began) / 4, 30_000), context.signal);
        result = await askInOrder(context, gates.filter(({ polled }) => polled), reason);
    }
    return result;
}
async function askInOrder(context, gates, claimed) {
    let reason = claimed;
    for (const gate of gates) {
        const result = await ask(context, gate.name, () => judgeUnlessOverruled(context, gate));
        if (result.kind !== 'pass')
            return result;
        reason = result.reason ?? reason;
    }
    return { kind: 'pass', detail: '', reason };
}
async function judgeUnlessOverruled(context, gate) {
    context.remember({ owner: { judge: (0, process_js_1.identify)(process.pid) } });
    context.ensureWanted();
    const hasGuidance = context.loop.messages.guidance.length > 0;
    if (hasGuidance && context.moment === 'claim')
        return { kind: 'retry', detail: '', feedback: [step_js_1.GUIDANCE_FIRST] };
    return gate.judge(context);
}
async function ask(context, name, judge) {
    const result = await judge(context).catch((error) => {
        return { kind: 'pause', reason: 'gate-error', detail: `The ${name} gate could not run: ${(0, errors_js_1.messageOf)(error)}` };
    });
    if (result.detail && !context.signal.aborted)
        context.addEvidence(await evidenceOf(context, name, result));
    return result;
}
async function evidenceOf(context, gate, result) {
    const files = gate === 'claim' ? context.loop.work.last?.snapshot : await context.snapshot().catch(() => null);
    const kind = result.kind === 'pass' && result.flaky ? 'flaky' : result.kind;
    return { gate, result: kind, detail: result.detail, content: files?.content, log: result.log };
}
function decisionOf(result, { settings }) {
    if (result.kind === 'pass')
        return { kind: 'pass', reason: result.reason ?? 'promise' };
    if (result.kind !== 'wait')
        return result;
    return { kind: 'pause', reason: 'waiting', detail: `It waited ${settings.max_wait} for ${result.detail}.` };
}
function withTry(loop, result) {
    if (result.kind !== 'retry' || !result.detail)
        return loop;
    const [, output = ''] = result.feedback.join('\n').split(/^`{3,}text$/m);
    const failure = output.split('\n').find((line) => /fail|error|not ok|[✖✗×]/i.test(line));
    return (0, memory_js_1.rememberTry)(loop, failure ? `${result.detail}: ${failure}` : result.detail);
}
const steps = () => require('./steps.js');
