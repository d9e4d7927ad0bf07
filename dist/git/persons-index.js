"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.followCommits = followCommits;
exports.unstageSetAside = unstageSetAside;
exports.setStaged = setStaged;
exports.stagedEntries = stagedEntries;
const diff_js_1 = require("./diff.js");
const index_file_js_1 = require("./index-file.js");
const merge_trees_js_1 = require("./merge-trees.js");
const refs_js_1 = require("./refs.js");
const run_js_1 = require("./run.js");
const shadow_js_1 = require("./shadow.js");
const trees_js_1 = require("./trees.js");
const EMPTY = /^(?:e69de29bb2d1d643|473a0f4c3be8a936)/;
async function followCommits(shadow, from, to, isAgents) {
    if (!to || from === to)
        return;
    const repository = (0, shadow_js_1.writingToRepository)(shadow);
    const before = from ?? (await (0, run_js_1.git)(['mktree'], { ...repository, input: '' }));
    const [changes, index] = await Promise.all([(0, diff_js_1.changesBetween)(shadow, before, to, false), stagedEntries(shadow.cwd)]);
    const entries = [];
    for (const change of changes) {
        const staged = index.get(change.path);
        const isPersons = staged &&
            ![change.oldBlob, change.blob].includes(staged.blob) &&
            !EMPTY.test(staged.blob) &&
            !isAgents(staged.blob);
        const entry = isPersons ? await (0, merge_trees_js_1.mergeFile)(repository, change, staged) : change;
        if (entry)
            entries.push(entry);
    }
    await setStaged(shadow.cwd, entries, index);
}
async function unstageSetAside(place, { from, to }, isAgents) {
    const shadow = (0, shadow_js_1.shadowOf)(place);
    const { cwd } = shadow;
    if (!shadow.repository)
        return;
    const [committed, index] = await Promise.all([(0, trees_js_1.entriesOf)({ cwd }, await (0, refs_js_1.headOf)(cwd)), stagedEntries(cwd)]);
    const restored = new Map((await (0, diff_js_1.changesBetween)(shadow, from, to, false)).map((change) => [change.path, change]));
    const stale = [...new Set([...index.keys(), ...restored.keys()])].filter((path) => {
        const [staged, change] = [index.get(path), restored.get(path)];
        if (staged?.blob === committed.get(path)?.blob && staged?.mode === committed.get(path)?.mode)
            return false;
        if (!staged)
            return change?.status === 'A';
        return staged.blob === change?.oldBlob || isAgents(staged.blob);
    });
    const absent = (path) => ({ path, mode: '000000', blob: '0'.repeat(from.length) });
    await setStaged(cwd, stale.map((path) => committed.get(path) ?? absent(path)), index);
}
async function setStaged(cwd, entries, index) {
    await (0, index_file_js_1.setEntries)(entries, { cwd });
    const present = entries.filter(({ mode }) => mode !== '000000').map(({ path }) => path);
    for (const [flag, tags] of Object.entries({ '--skip-worktree': 'Ss', '--assume-unchanged': 'hs' })) {
        const paths = present.filter((path) => tags.includes(index.get(path)?.tag ?? 'H'));
        if (paths.length > 0)
            await (0, run_js_1.git)(['update-index', '-z', flag, '--stdin'], { cwd, input: (0, run_js_1.pathInput)(paths) });
    }
}
async function stagedEntries(cwd) {
    const lines = await (0, run_js_1.gitFields)(['ls-files', '-z', '-v', '--stage'], { cwd });
    const entries = lines.map((line) => {
        const [tag = '', mode = '', blob = ''] = line.split(' ');
        return { tag, mode, blob, path: line.slice(line.indexOf('\t') + 1) };
    });
    return new Map(entries.map((entry) => [entry.path, entry]));
}
