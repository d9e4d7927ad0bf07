"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Lane = void 0;
const checkpoints_js_1 = require("../git/checkpoints.js");
const loop_js_1 = require("../loop/loop.js");
const transitions_js_1 = require("../loop/transitions.js");
const persons_edits_js_1 = require("../steps/persons-edits.js");
const driven_js_1 = require("../store/driven.js");
const read_js_1 = require("../store/read.js");
const list_js_1 = require("../work/list.js");
const driver_js_1 = require("./driver.js");
const end_iteration_js_1 = require("./end-iteration.js");
const list_js_2 = require("./list.js");
const MOMENTS = { task: 'task', try: 'try', whole: 'claim' };
class Lane {
    loop;
    driver;
    claim = { kind: 'nothing', feedback: [] };
    judged;
    watch;
    signal;
    files;
    hasLooked = false;
    evidence = new Map();
    constructor(loop, driver) {
        this.loop = loop;
        this.driver = driver;
        this.judged = loop;
        this.watch = (0, driver_js_1.watchLoop)(loop, driver, (current) => (0, driven_js_1.stillDrives)(loop, current));
        this.signal = this.watch.signal;
    }
    close() {
        this.watch.stop();
    }
    get moment() {
        return MOMENTS[this.claim.kind] ?? 'iteration';
    }
    get start() {
        return (0, loop_js_1.lastGoodFiles)(this.loop);
    }
    take(claim) {
        this.claim = claim;
        if (claim.kind === 'nothing' || claim.kind === 'try')
            return;
        const result = { untrue: 'retry', question: 'pause', task: 'pass', whole: 'pass' }[claim.kind];
        this.addEvidence({ gate: 'claim', result, detail: claim.detail, content: this.loop.work.last?.snapshot?.content });
    }
    snapshot(fresh = false) {
        if (fresh || !this.files)
            this.files = this.lookAtFiles();
        return this.files;
    }
    remember(changes) {
        this.store(typeof changes === 'function' ? changes : (loop) => (0, loop_js_1.update)(loop, changes));
    }
    refresh() {
        this.loop = (0, loop_js_1.update)((0, read_js_1.readLoop)(this.loop), { work: { evidence: this.loop.work.evidence } });
    }
    async keepFiles(name) {
        const files = await this.snapshot();
        if (files)
            (0, checkpoints_js_1.keepCheckpoint)(this.loop, name, files.tree);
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
    ask = (request) => {
        return list_js_2.parts.reviewer().askReviewer(this.loop, request, this.driver.provider?.(), {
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
        this.store((loop) => ({ ...loop, detail }), driven_js_1.whileDriving);
    }
    addEvidence(evidence) {
        if (this.evidence.get(evidence.gate)?.detail !== evidence.detail)
            this.driver.onEvidence?.(evidence);
        this.evidence.set(evidence.gate, evidence);
        this.loop = (0, loop_js_1.update)(this.loop, { work: { evidence: [...this.evidence.values()] } });
    }
    async seen() {
        const work = {};
        if (this.evidence.size > 0)
            work.evidence = [...this.evidence.values()];
        const snapshot = await this.files?.catch(() => null);
        if (snapshot && this.loop.work.last) {
            work.last = { ...this.loop.work.last, snapshot, plan: (0, list_js_1.surveyOf)(this.loop).plan };
        }
        return { work };
    }
    async lookAtFiles() {
        const { snapshot } = await (0, end_iteration_js_1.observe)(this.loop, !this.hasLooked);
        const takeIn = await (0, persons_edits_js_1.planPersonsEdits)(this.loop, snapshot);
        if (takeIn)
            this.store(takeIn);
        this.hasLooked = true;
        return snapshot;
    }
    onSpawn = (job) => this.remember({ owner: { job } });
    store(change, write = driven_js_1.whileOwning) {
        this.loop = (0, loop_js_1.update)(write(this.loop, change), { work: { evidence: this.loop.work.evidence } });
    }
}
exports.Lane = Lane;
