"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.gate = void 0;
const globs_js_1 = require("../base/globs.js");
const text_js_1 = require("../base/text.js");
const diff_js_1 = require("../git/diff.js");
const protected_js_1 = require("../guard/protected.js");
const gate_js_1 = require("../loop/gate.js");
exports.gate = {
    when: ['task', 'try', 'claim'],
    options: ['protect'],
    prepare,
    rules: ({ settings }) => [`Leave these files as they are: ${settings.protect.join(', ')}`],
    judge,
};
async function prepare(loop, { before }) {
    (0, protected_js_1.protectFiles)(loop, before);
    return {};
}
async function judge({ loop }) {
    const hashes = protected_js_1.protectedFiles.read(loop);
    const inCommits = new Set(loop.work.base ? await (0, diff_js_1.committedOtherwise)(loop.folder, loop.work.base.head) : []);
    const changes = Object.entries(hashes).flatMap(([file, hash]) => {
        const now = (0, globs_js_1.hashFile)(loop.folder, file);
        if (now !== hash)
            return [`${file} (${now ? 'changed' : 'deleted'})`];
        return inCommits.has(file) ? [`${file} (changed in a commit)`] : [];
    });
    if (changes.length === 0)
        return (0, gate_js_1.pass)(`${(0, text_js_1.plural)(Object.keys(hashes).length, 'file')} unchanged`);
    return (0, gate_js_1.fail)((0, text_js_1.firstFew)(changes, 3).join(', '), `Not done: these files are protected. Put them back as they were at the start, and solve the task another way:\n${(0, text_js_1.bullets)(changes, 30)}`);
}
