"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.patchBetween = exports.pathsBetween = void 0;
exports.changesBetween = changesBetween;
exports.readBlobs = readBlobs;
exports.differences = differences;
exports.committedOtherwise = committedOtherwise;
const refs_js_1 = require("./refs.js");
const run_js_1 = require("./run.js");
const PLAIN = ['--no-color', '--no-ext-diff', '--no-textconv'];
const lastCompared = new Map();
const MOST_REMEMBERED = 16;
async function changesBetween(shadow, from, to, renames) {
    if (from === to)
        return [];
    const key = `${from} ${to} ${renames}`;
    const changes = lastCompared.get(key) ?? (await compare(shadow, from, to, renames));
    if (lastCompared.size >= MOST_REMEMBERED)
        lastCompared.clear();
    if ((0, refs_js_1.isObjectId)(from) && (0, refs_js_1.isObjectId)(to))
        lastCompared.set(key, changes);
    return [...changes];
}
const pathsBetween = async (shadow, from, to) => (await changesBetween(shadow, from, to, false)).map(({ path }) => path);
exports.pathsBetween = pathsBetween;
async function compare(shadow, from, to, renames) {
    const fields = await (0, run_js_1.gitFields)(['diff-tree', '-r', '-z', ...(renames ? ['-M', '-l5000'] : []), '--end-of-options', from, to], shadow);
    const changes = [];
    for (let at = 0; at < fields.length;) {
        const [oldMode = '', mode = '', oldBlob = '', blob = '', score = ''] = fields[at++].slice(1).split(' ');
        const before = fields[at++];
        const path = score.startsWith('R') ? fields[at++] : before;
        changes.push({ status: score.charAt(0), path, from: before, mode, oldMode, blob, oldBlob });
    }
    return changes;
}
async function readBlobs(shadow, names) {
    const output = await (0, run_js_1.gitBytes)(['cat-file', '--batch'], { ...shadow, input: (0, run_js_1.lineInput)(names) });
    let at = 0;
    return new Map(names.map((name) => {
        const start = output.indexOf('\n', at) + 1;
        const size = Number(output.toString('latin1', at, start).split(' ').at(-1));
        at = Number.isNaN(size) ? start : start + size + 1;
        return [name, output.subarray(start, start + (size || 0))];
    }));
}
const patchBetween = (shadow, from, to, { most, binary }) => (0, run_js_1.gitBytes)(['diff-tree', '-M', '--stat', binary ? '--binary' : '--patch', ...PLAIN, '--end-of-options', from, to], {
    ...shadow,
    most,
});
exports.patchBetween = patchBetween;
async function differences(shadow, pairs, patchBytes = 0) {
    const input = (0, run_js_1.lineInput)(pairs.map((pair) => pair.join(' ')));
    const sections = async (flags, most) => {
        const output = await (0, run_js_1.gitBytes)(['diff-tree', '--stdin', '-r', '-M', ...PLAIN, ...flags], { ...shadow, input, most });
        return output
            .toString()
            .split(/(?<=^|\n)[0-9a-f]{40,64} [0-9a-f]{40,64}\n/)
            .slice(1);
    };
    const [counts, patches] = await Promise.all([
        sections(['--numstat']),
        patchBytes > 0 ? sections(['--patch'], patchBytes) : [],
    ]);
    return pairs.map((_, index) => ({
        files: [...(counts[index] ?? '').matchAll(/^(\S+)\t(\S+)\t(.+)$/gm)].map(([, added, removed, path = '']) => {
            return { path, added: Number(added) || 0, removed: Number(removed) || 0 };
        }),
        patch: patches[index] ?? '',
    }));
}
async function committedOtherwise(cwd, since) {
    if (!(await (0, refs_js_1.headOf)(cwd)))
        return [];
    const names = ['diff', '--name-only', '--no-renames', '--relative', '-z'];
    const fork = since && (await (0, run_js_1.git)(['merge-base', '--end-of-options', since, 'HEAD'], { cwd }).catch(() => since));
    const committed = fork && new Set(await (0, run_js_1.gitFields)([...names, '--end-of-options', fork, 'HEAD', '--'], { cwd }));
    const differing = await (0, run_js_1.gitFields)([...names, 'HEAD', '--'], { cwd });
    return differing.filter((path) => !committed || committed.has(path)).map(run_js_1.readable);
}
