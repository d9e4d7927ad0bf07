"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.judge = judge;
exports.ask = ask;
exports.askUnlessOverruled = askUnlessOverruled;
const clock_js_1 = require("../base/clock.js");
const errors_js_1 = require("../base/errors.js");
const process_js_1 = require("../base/process.js");
const gate_js_1 = require("../loop/gate.js");
const outcome_js_1 = require("../loop/outcome.js");
const values_js_1 = require("../loop/values.js");
async function judge(lane, allGates) {
    const gates = lane.claim.kind === 'question' ? [] : allGates.filter(({ when }) => when.includes(lane.moment));
    const { max_wait } = lane.loop.settings;
    const began = Date.now();
    let result = await askInOrder(lane, gates);
    while (result.kind === 'wait' && Date.now() - began < (0, values_js_1.milliseconds)(max_wait) && !lane.signal.aborted) {
        lane.waitingFor(`Waiting for ${result.detail}.`);
        await (0, clock_js_1.sleep)(Math.min(500 + (Date.now() - began) / 4, 30_000), lane.signal);
        result = await askInOrder(lane, gates.filter(({ polled }) => polled));
    }
    if (result.kind !== 'wait')
        return result;
    return { kind: 'pause', reason: 'waiting', detail: `It waited ${max_wait} for ${result.detail}.` };
}
async function ask(lane, name, run) {
    const result = await run().catch((error) => {
        return { kind: 'pause', reason: 'gate-error', detail: `The ${name} gate could not run: ${(0, errors_js_1.messageOf)(error)}` };
    });
    await addEvidence(lane, name, result);
    return result;
}
function askUnlessOverruled(lane, name, run) {
    return ask(lane, name, async () => {
        lane.remember({ owner: { judge: (0, process_js_1.identify)(process.pid) } });
        lane.ensureWanted();
        return (0, outcome_js_1.hasGuidance)(lane.loop) && lane.moment === 'claim' ? { kind: 'overtaken', by: 'guidance' } : run();
    });
}
async function askInOrder(lane, gates) {
    const passed = (0, gate_js_1.pass)();
    for (const gate of gates) {
        const result = await askUnlessOverruled(lane, gate.name, () => gate.judge(lane));
        if (result.kind !== 'pass')
            return result;
        passed.reason = result.reason ?? passed.reason;
        passed.isExcused ||= result.isExcused;
        passed.feedback = [...(passed.feedback ?? []), ...(result.feedback ?? [])];
    }
    return passed;
}
async function addEvidence(lane, gate, result) {
    if (result.kind === 'overtaken' || !result.detail || lane.signal.aborted)
        return;
    const files = await lane.snapshot().catch(() => null);
    const stored = result.kind === 'fail' ? 'retry' : result.kind;
    const kind = result.kind === 'pass' && result.flaky ? 'flaky' : stored;
    const excused = (result.kind === 'pass' && result.isExcused) || undefined;
    lane.addEvidence({ gate, result: kind, detail: result.detail, excused, content: files?.content, log: result.log });
}
