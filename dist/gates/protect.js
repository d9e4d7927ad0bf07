"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.gate = void 0;
exports.prepare = prepare;
const errors_js_1 = require("../base/errors.js");
const globs_js_1 = require("../base/globs.js");
const text_js_1 = require("../base/text.js");
const diff_js_1 = require("../git/diff.js");
const gate_js_1 = require("../loop/gate.js");
const gate_state_js_1 = require("../store/gate-state.js");
exports.gate = {
    when: ['task', 'try', 'claim'],
    options: ['protect'],
    prepare,
    rules: ({ settings }) => [`Leave these files as they are: ${settings.protect.join(', ')}`],
    judge,
};
const originals = (0, gate_state_js_1.gateFile)('protect', (z) => z.record(z.string(), z.string().optional()));
async function prepare(loop, { before }) {
    const files = loop.settings.protect.flatMap((glob) => {
        const matches = (0, globs_js_1.matchFiles)(loop.folder, glob);
        if (matches.length > 0)
            return matches;
        throw new errors_js_1.Refusal(`--protect ${glob} matches no file in ${loop.folder}. Check the glob; **/ reaches into folders.`);
    });
    const now = Object.fromEntries(files.map((file) => [file, (0, globs_js_1.hashFile)(loop.folder, file)]));
    const allKept = before?.settings.protect.every((glob) => loop.settings.protect.includes(glob));
    const earlier = Object.entries((before && originals.find(loop)) ?? {});
    originals.write(loop, { ...now, ...Object.fromEntries(earlier.filter(([file]) => allKept || file in now)) });
    return {};
}
async function judge({ loop }) {
    const hashes = originals.read(loop);
    const inCommits = new Set(loop.work.base ? await (0, diff_js_1.committedOtherwise)(loop.folder, loop.work.base.head) : []);
    const changes = Object.entries(hashes).flatMap(([file, hash]) => {
        const now = (0, globs_js_1.hashFile)(loop.folder, file);
        if (now !== hash)
            return [`${file} (${now ? 'changed' : 'deleted'})`];
        return inCommits.has(file) ? [`${file} (changed in a commit)`] : [];
    });
    if (changes.length === 0)
        return (0, gate_js_1.pass)(`${(0, text_js_1.plural)(Object.keys(hashes).length, 'file')} unchanged`);
    return (0, gate_js_1.retry)((0, text_js_1.firstFew)(changes, 3).join(', '), `Not done: these files are protected. Put them back as they were at the start, and solve the task another way:\n${(0, text_js_1.bullets)(changes, 30)}`);
}
