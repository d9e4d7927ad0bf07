"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.hunksOf = hunksOf;
exports.linesNotIn = linesNotIn;
function hunksOf(old, current) {
    const added = runsOf(current, old);
    return runsOf(old, current).map(({ above, below, lines }) => {
        const counterpart = added.find((run) => run.above === above && run.below === below) ?? added.find((run) => run.above === above);
        return { removed: lines, added: counterpart?.lines ?? [] };
    });
}
function linesNotIn(lines, others) {
    const known = new Set(others.map(({ text }) => text));
    return lines.filter(({ text }) => !known.has(text));
}
function runsOf(lines, others) {
    const changed = new Set(linesNotIn(lines, others));
    const runs = [];
    for (const [index, line] of lines.entries()) {
        if (!changed.has(line))
            continue;
        const previous = lines[index - 1];
        if (!previous || !changed.has(previous))
            runs.push({ above: previous?.text ?? '', below: '', lines: [] });
        const run = runs.at(-1);
        run.lines.push(line);
        run.below = lines[index + 1]?.text ?? '';
    }
    return runs;
}
