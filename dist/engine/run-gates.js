"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.runGates = runGates;
const clock_js_1 = require("../base/clock.js");
const errors_js_1 = require("../base/errors.js");
const process_js_1 = require("../base/process.js");
const list_js_1 = require("../gates/list.js");
const step_js_1 = require("../loop/step.js");
const transitions_js_1 = require("../loop/transitions.js");
const values_js_1 = require("../loop/values.js");
const seal_js_1 = require("../store/seal.js");
const driver_js_1 = require("./driver.js");
const observe_js_1 = require("./observe.js");
async function runGates(loop, driver) {
    const edited = (0, seal_js_1.editedGates)(loop);
    if (edited)
        return { verdict: { kind: 'pause', reason: 'gate-error', detail: edited.notice }, facts: {} };
    const watch = (0, driver_js_1.watchLoop)(loop, driver, (current) => (0, driver_js_1.stillDrives)(loop, current));
    try {
        return await new GateRun(loop, driver, watch).run();
    }
    finally {
        watch.stop();
    }
}
class GateRun {
    loop;
    driver;
    watch;
    tasks;
    files;
    evidence = new Map();
    reason = 'promise';
    constructor(loop, driver, watch) {
        this.loop = loop;
        this.driver = driver;
        this.watch = watch;
    }
    async run() {
        const began = Date.now();
        const bound = (0, values_js_1.milliseconds)(this.loop.max_wait);
        let answer = await this.round(list_js_1.gates);
        while (answer?.kind === 'wait' && Date.now() - began < bound && !this.watch.signal.aborted) {
            this.waitingFor(`Waiting for ${answer.detail}.`);
            await (0, clock_js_1.sleep)(Math.min(500 + (Date.now() - began) / 4, 30_000), this.watch.signal);
            answer = await this.round(list_js_1.gates.filter(({ polled }) => polled));
        }
        if (this.watch.signal.aborted)
            return { facts: {} };
        const evidence = this.evidence.size > 0 && { evidence: [...this.evidence.values()] };
        const snapshot = await this.files?.catch(() => null);
        const last = snapshot && this.loop.last && { last: { ...this.loop.last, snapshot } };
        return { verdict: this.verdictOf(answer), facts: { ...answer?.facts, ...evidence, ...last } };
    }
    async round(entries) {
        for (const entry of entries) {
            if (!entry.applies(this.loop) || (this.tasks && !entry.perTask))
                continue;
            const answer = await this.hear(entry);
            if (answer.kind !== 'pass')
                return answer;
            this.reason = answer.reason ?? this.reason;
            this.tasks ??= answer.tasks;
        }
        return undefined;
    }
    async hear(entry) {
        const isClaim = entry === list_js_1.gates[0];
        const answer = await this.answerOf(entry, isClaim).catch((error) => {
            return {
                kind: 'pause',
                reason: 'gate-error',
                detail: `The ${entry.name} gate could not run: ${(0, errors_js_1.messageOf)(error)}`,
            };
        });
        if (!answer.detail || this.watch.signal.aborted)
            return answer;
        const content = (isClaim ? this.loop.last?.snapshot : await this.snapshot().catch(() => null))?.content;
        const result = answer.kind === 'pass' && answer.flaky ? 'flaky' : answer.kind;
        const evidence = { gate: entry.name, result, detail: answer.detail, content, log: answer.log };
        if (this.evidence.get(entry.name)?.detail !== evidence.detail)
            this.driver.onEvidence?.(evidence);
        this.evidence.set(entry.name, evidence);
        this.loop = { ...this.loop, evidence: [...this.evidence.values()] };
        return answer;
    }
    async answerOf(entry, isClaim) {
        if (!isClaim) {
            this.change((loop) => ({ ...loop, owner: loop.owner && { ...loop.owner, judge: (0, process_js_1.identify)(process.pid) } }));
            this.ensureWanted();
            if (this.loop.guidance.length > 0 && !this.tasks)
                return { kind: 'retry', detail: '', feedback: [step_js_1.GUIDANCE_FIRST] };
        }
        return (await entry.load()).judge(this);
    }
    verdictOf(answer) {
        if (!answer || answer.kind === 'pass')
            return { kind: 'pass', reason: this.reason };
        if (answer.kind !== 'wait')
            return answer;
        return { kind: 'pause', reason: 'waiting', detail: `It waited ${this.loop.max_wait} for ${answer.detail}.` };
    }
    waitingFor(detail) {
        if (detail !== this.loop.detail)
            this.driver.onWait?.(detail);
        this.change((loop) => ({ ...loop, detail }), driver_js_1.whileDriving);
    }
    change(change, update = driver_js_1.whileOwning) {
        this.loop = { ...update(this.loop, change), evidence: this.loop.evidence };
    }
    snapshot(fresh = false) {
        if (fresh || !this.files)
            this.files = (0, observe_js_1.observe)(this.loop, true).then(({ snapshot }) => snapshot);
        return this.files;
    }
    remember(facts) {
        this.change((loop) => ({ ...loop, ...facts }));
    }
    ensureWanted() {
        this.watch.ensure();
    }
    supervision(timeout) {
        this.files = undefined;
        return { timeout, signal: this.watch.signal, onSpawn: (job) => this.change((loop) => (0, transitions_js_1.withJob)(loop, job)) };
    }
    ask = async (question) => {
        const { askReviewer } = await import('./retry-host.js');
        return askReviewer(this.loop, question, {
            signal: this.watch.signal,
            onSpawn: (job) => this.change((loop) => (0, transitions_js_1.withJob)(loop, job)),
            onRun: (run) => this.change((loop) => (0, transitions_js_1.spend)(loop, run)),
            onWait: (detail) => this.waitingFor(detail),
        });
    };
}
