"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.observe = observe;
exports.snapshotOf = snapshotOf;
exports.peek = peek;
exports.skippedNotice = skippedNotice;
const node_fs_1 = require("node:fs");
const files_js_1 = require("../base/files.js");
const claim_js_1 = require("../gates/claim.js");
const shadow_js_1 = require("../git/shadow.js");
const snapshot_js_1 = require("../git/snapshot.js");
async function observe(loop, thorough, shadow = (0, shadow_js_1.shadowOf)(loop)) {
    const { mark, plan } = (0, claim_js_1.worklistOf)(loop)?.survey(loop) ?? {};
    return { plan, snapshot: loop.work.base && (await snapshotOf(shadow, thorough, mark)) };
}
async function snapshotOf(shadow, thorough, mark) {
    const { tree, head, skipped, marks } = await (0, snapshot_js_1.scan)(shadow, thorough);
    const extra = [...marks, ...(mark === undefined ? [] : [mark])];
    const content = extra.length > 0 ? await digest([tree, ...extra]) : tree;
    return { tree, content, head, ...(skipped.length > 0 && { skipped: skipped.slice(0, 20) }) };
}
async function peek(loop) {
    if (!loop.work.base)
        return null;
    const shadow = (0, shadow_js_1.shadowOf)(loop);
    const [index, copy] = [shadow.env.GIT_INDEX_FILE, `${shadow.env.GIT_INDEX_FILE}.${process.pid}`];
    try {
        const stat = (0, node_fs_1.statSync)(index, { throwIfNoEntry: false });
        if (stat) {
            (0, node_fs_1.copyFileSync)(index, copy);
            (0, node_fs_1.utimesSync)(copy, stat.atime, stat.mtime);
        }
        return (await observe(loop, true, { ...shadow, env: { ...shadow.env, GIT_INDEX_FILE: copy } })).snapshot;
    }
    finally {
        (0, files_js_1.removeFile)(copy);
    }
}
function skippedNotice(skipped = [], known = []) {
    const fresh = skipped.filter((file) => !known.includes(file));
    return fresh.length > 0 ? [`Left out of checkpoints, being over 10 MB: ${fresh.join(', ')}`] : [];
}
async function digest(parts) {
    const { createHash } = await import('node:crypto');
    return createHash('sha256').update(parts.join('\0')).digest('hex');
}
