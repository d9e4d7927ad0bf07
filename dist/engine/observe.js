"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.snapshotOf = void 0;
exports.observe = observe;
exports.keepLatest = keepLatest;
exports.peek = peek;
const claim_js_1 = require("../gates/claim.js");
const checkpoints_js_1 = require("../git/checkpoints.js");
const notices_js_1 = require("../git/notices.js");
const run_js_1 = require("../git/run.js");
const shadow_js_1 = require("../git/shadow.js");
const snapshot_js_1 = require("../git/snapshot.js");
const loop_js_1 = require("../loop/loop.js");
async function observe(loop, thorough) {
    const { mark, plan } = survey(loop);
    if (!loop.work.base)
        return { plan, snapshot: null };
    const shadow = (0, shadow_js_1.shadowOf)(loop);
    const scanned = await (0, snapshot_js_1.scan)(shadow, thorough);
    (0, notices_js_1.countBytesRead)(shadow, scanned.bytes);
    if (thorough)
        await keepLatest(loop, scanned.tree);
    return { plan, snapshot: await asSnapshot(scanned, mark) };
}
async function keepLatest(loop, tree) {
    if (tree !== (0, loop_js_1.latestSnapshot)(loop)?.tree)
        await (0, checkpoints_js_1.keepCheckpoint)(loop, checkpoints_js_1.LATEST, tree);
}
const snapshotOf = async (shadow, thorough) => asSnapshot(await (0, snapshot_js_1.scan)(shadow, thorough));
exports.snapshotOf = snapshotOf;
async function peek(loop) {
    if (!loop.work.base)
        return null;
    const { mark } = survey(loop);
    const { withIndexCopy } = await import('../git/side-index.js');
    return asSnapshot(await withIndexCopy((0, shadow_js_1.shadowOf)(loop), (copy) => (0, snapshot_js_1.scan)(copy, true)), mark);
}
const survey = (loop) => (0, claim_js_1.worklistOf)(loop)?.survey(loop) ?? {};
async function asSnapshot({ tree, head, leftOut, marks }, mark) {
    const extra = mark === undefined ? marks : [...marks, mark];
    const content = extra.length > 0 ? await digest([tree, ...extra]) : tree;
    const skipped = leftOut.filter(([, why]) => why === 'large').map(([path]) => (0, run_js_1.readable)(path));
    return { tree, content, head, ...(skipped.length > 0 && { skipped: skipped.slice(0, 20) }) };
}
async function digest(parts) {
    const { createHash } = await import('node:crypto');
    return createHash('sha256').update(parts.join('\0')).digest('hex');
}
