"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.mergeLines = mergeLines;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const run_js_1 = require("./run.js");
async function mergeLines(original, own, other) {
    const [wanted, others] = await Promise.all([hunksBetween(original, own), hunksBetween(original, other)]);
    if (!wanted || !others)
        return (0, node_fs_1.readFileSync)(other);
    const free = wanted.filter((hunk) => !others.some((each) => overlap(hunk, each)));
    const lastFirst = [...others, ...free].sort((a, b) => b.start - a.start || b.end - a.end);
    const lines = linesOf(original);
    const merged = lastFirst.reduce((all, hunk) => [...all.slice(0, hunk.start), ...hunk.lines, ...all.slice(hunk.end)], lines);
    const ended = merged.map((line, index) => (line.endsWith('\n') || index === merged.length - 1 ? line : `${line}\n`));
    return Buffer.from(ended.join(''), 'latin1');
}
async function hunksBetween(from, to) {
    const plain = ['--no-color', '--no-ext-diff', '--no-textconv', '--unified=0', '--inter-hunk-context=0'];
    const diff = ['-c', 'core.autocrlf=false', 'diff', '--no-index', ...plain, '--', from, to];
    const { stdout } = await (0, run_js_1.tryGit)(diff, { cwd: (0, node_path_1.dirname)(from) });
    const headers = [...stdout.toString('latin1').matchAll(/(?<=\n)@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g)];
    if (headers.length === 0)
        return (0, node_fs_1.readFileSync)(from).equals((0, node_fs_1.readFileSync)(to)) ? [] : undefined;
    const lines = linesOf(to);
    return headers.map(([, oldLine, oldCount, newLine, newCount]) => {
        const added = rangeOf(newLine, newCount);
        return { ...rangeOf(oldLine, oldCount), lines: lines.slice(added.start, added.end) };
    });
}
function rangeOf(line = '', count = '1') {
    const start = count === '0' ? Number(line) : Number(line) - 1;
    return { start, end: start + Number(count) };
}
function overlap(a, b) {
    const isSame = a.start === b.start && a.end === b.end && a.lines.join('') === b.lines.join('');
    return isSame || (a.start < b.end && b.start < a.end);
}
const linesOf = (file) => (0, node_fs_1.readFileSync)(file, 'latin1').match(/[^\n]*\n|[^\n]+/g) ?? [];
