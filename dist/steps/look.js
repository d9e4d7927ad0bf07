"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.snapshotOf = void 0;
exports.lookAt = lookAt;
exports.peekAt = peekAt;
const node_crypto_1 = require("node:crypto");
const index_file_js_1 = require("../git/index-file.js");
const notices_js_1 = require("../git/notices.js");
const run_js_1 = require("../git/run.js");
const shadow_js_1 = require("../git/shadow.js");
const snapshot_js_1 = require("../git/snapshot.js");
async function lookAt(loop, thorough, mark) {
    if (!loop.work.base)
        return null;
    const shadow = (0, shadow_js_1.shadowOf)(loop);
    const scanned = await (0, snapshot_js_1.scan)(shadow, thorough);
    (0, notices_js_1.countBytesRead)(shadow, scanned.bytes);
    return asSnapshot(scanned, mark);
}
async function peekAt(loop, mark) {
    if (!loop.work.base)
        return null;
    return asSnapshot(await (0, index_file_js_1.withIndexCopy)((0, shadow_js_1.shadowOf)(loop), (copy) => (0, snapshot_js_1.scan)(copy, true)), mark);
}
const snapshotOf = async (shadow, thorough) => asSnapshot(await (0, snapshot_js_1.scan)(shadow, thorough));
exports.snapshotOf = snapshotOf;
function asSnapshot({ tree, head, leftOut, marks }, mark) {
    const extra = mark === undefined ? marks : [...marks, mark];
    const content = extra.length > 0 ? digest([tree, ...extra]) : tree;
    const skipped = leftOut.filter(([, why]) => why === 'large').map(([path]) => (0, run_js_1.readable)(path));
    return { tree, content, head, ...(skipped.length > 0 && { skipped: skipped.slice(0, 20) }) };
}
const digest = (parts) => (0, node_crypto_1.createHash)('sha256').update(parts.join('\0')).digest('hex');
