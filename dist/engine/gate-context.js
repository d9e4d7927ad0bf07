"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Context = void 0;
const claim_js_1 = require("../gates/claim.js");
const checkpoints_js_1 = require("../git/checkpoints.js");
const loop_js_1 = require("../loop/loop.js");
const transitions_js_1 = require("../loop/transitions.js");
const driver_js_1 = require("./driver.js");
const observe_js_1 = require("./observe.js");
class Context {
    loop;
    driver;
    watch;
    moment = 'iteration';
    tasks = [];
    signal;
    files;
    hasLooked = false;
    evidence = new Map();
    constructor(loop, driver, watch) {
        this.loop = loop;
        this.driver = driver;
        this.watch = watch;
        this.signal = watch.signal;
    }
    get start() {
        return this.loop.work.good ?? this.loop.work.base;
    }
    begin({ tasks, isTry }) {
        if (isTry)
            this.moment = 'try';
        else
            this.moment = tasks ? 'task' : 'claim';
        this.tasks = tasks ?? [];
    }
    snapshot(fresh = false) {
        if (fresh || !this.files)
            this.files = this.lookAtFiles();
        return this.files;
    }
    remember(changes) {
        this.store((loop) => (0, loop_js_1.update)(loop, changes));
    }
    async keepFiles(name) {
        const files = await this.snapshot();
        if (files)
            await (0, checkpoints_js_1.keepCheckpoint)(this.loop, name, files.tree);
    }
    tell(notice) {
        this.store((loop) => (0, transitions_js_1.withNotices)(loop, [notice]));
    }
    ensureWanted() {
        this.watch.ensure();
    }
    supervision(timeout) {
        this.files = undefined;
        return { timeout, signal: this.signal, onSpawn: this.onSpawn };
    }
    ask = async (question) => {
        const { askReviewer } = await import('./ask-reviewer.js');
        return askReviewer(this.loop, question, this.driver.provider?.(), {
            signal: this.signal,
            onSpawn: this.onSpawn,
            onRun: (run) => this.store((loop) => (0, transitions_js_1.spend)(loop, run)),
            onWait: (detail) => this.waitingFor(detail),
            onSwitch: (notice) => this.tell(`For the review: ${notice}`),
        });
    };
    waitingFor(detail) {
        if (detail !== this.loop.detail)
            this.driver.onWait?.(detail);
        this.store((loop) => ({ ...loop, detail }), driver_js_1.whileDriving);
    }
    addEvidence(evidence) {
        if (this.evidence.get(evidence.gate)?.detail !== evidence.detail)
            this.driver.onEvidence?.(evidence);
        this.evidence.set(evidence.gate, evidence);
        this.loop = (0, loop_js_1.update)(this.loop, { work: { evidence: [...this.evidence.values()] } });
    }
    async outcome() {
        const work = {};
        if (this.evidence.size > 0)
            work.evidence = [...this.evidence.values()];
        const snapshot = await this.files?.catch(() => null);
        if (snapshot && this.loop.work.last) {
            work.last = { ...this.loop.work.last, snapshot, plan: (0, claim_js_1.worklistOf)(this.loop)?.survey(this.loop).plan };
        }
        return { work };
    }
    async lookAtFiles() {
        const { snapshot } = await (0, observe_js_1.observe)(this.loop, !this.hasLooked);
        if (snapshot && this.hasLooked)
            await (0, observe_js_1.keepLatest)(this.loop, snapshot.tree);
        this.hasLooked = true;
        return snapshot;
    }
    onSpawn = (job) => this.remember({ owner: { job } });
    store(change, write = driver_js_1.whileOwning) {
        this.loop = (0, loop_js_1.update)(write(this.loop, change), { work: { evidence: this.loop.work.evidence } });
    }
}
exports.Context = Context;
