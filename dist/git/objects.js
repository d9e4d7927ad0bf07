"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.packTrees = void 0;
exports.missingObjects = missingObjects;
exports.areWhole = areWhole;
exports.copyBorrowed = copyBorrowed;
exports.streamBlobs = streamBlobs;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const run_js_1 = require("./run.js");
const shadow_js_1 = require("./shadow.js");
async function missingObjects(shadow, ids) {
    if (ids.length === 0)
        return new Set();
    const answers = await (0, run_js_1.git)(['cat-file', '--batch-check'], { ...shadow, input: (0, run_js_1.lineInput)(ids) });
    return new Set(answers.match(/^\S+(?= missing$)/gm));
}
async function areWhole(shadow, trees) {
    const walk = await (0, run_js_1.tryGit)(['rev-list', '--objects', '--quiet', '--stdin'], { ...shadow, input: (0, run_js_1.lineInput)(trees) });
    return walk.code === 0;
}
const packTrees = (shadow, trees) => pack(shadow, trees, ['--revs']);
exports.packTrees = packTrees;
async function copyBorrowed(shadow, tree, commit) {
    const range = [tree, ...(commit ? [`^${commit}^{tree}`] : [])];
    const needed = await (0, run_js_1.git)(['rev-list', '--objects', '--no-object-names', ...range], shadow);
    const borrowed = await missingObjects((0, shadow_js_1.withoutBorrowing)(shadow), needed.split('\n').filter(Boolean));
    if (borrowed.size > 0)
        await pack(shadow, [...borrowed], []);
}
function pack(shadow, objects, flags) {
    const packs = (0, node_path_1.join)(shadow.env.GIT_DIR, 'objects', 'pack');
    (0, node_fs_1.mkdirSync)(packs, { recursive: true });
    return (0, run_js_1.git)(['pack-objects', '--quiet', ...flags, (0, node_path_1.join)(packs, 'pack')], { ...shadow, input: (0, run_js_1.lineInput)(objects) });
}
const LEAN = ['packedGitLimit=32m', 'packedGitWindowSize=8m', 'deltaBaseCacheLimit=32m'];
async function* streamBlobs(shadow, ids) {
    if (ids.length === 0)
        return;
    const child = (0, run_js_1.startGit)([...LEAN.flatMap((setting) => ['-c', `core.${setting}`]), 'cat-file', '--batch'], shadow);
    let complaint = '';
    child.on('error', (error) => child.stdout.destroy(error));
    child.stderr.on('data', (text) => {
        complaint += text;
    });
    child.stdin.on('error', () => { }).end((0, run_js_1.lineInput)(ids));
    let unread = Buffer.alloc(0);
    let [due, finished] = [0, 0];
    try {
        for await (const chunk of child.stdout) {
            unread = unread.length > 0 ? Buffer.concat([unread, chunk]) : chunk;
            while (unread.length > 0) {
                if (due === 0) {
                    const end = unread.indexOf('\n');
                    if (end < 0)
                        break;
                    due = Number(unread.toString('latin1', 0, end).split(' ')[2]) + 1;
                    if (Number.isNaN(due))
                        throw new Error(`git has no object ${ids[finished]}`);
                    unread = unread.subarray(end + 1);
                }
                const piece = unread.subarray(0, due);
                unread = unread.subarray(piece.length);
                due -= piece.length;
                if (due === 0)
                    finished++;
                yield { bytes: due === 0 ? piece.subarray(0, -1) : piece, last: due === 0 };
            }
        }
        if (finished < ids.length)
            throw new Error(`git cat-file failed: ${complaint.trim()}`);
    }
    finally {
        child.kill();
    }
}
