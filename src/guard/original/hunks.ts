// The places in which old lines of a file are gone, each with the lines that stand there now.
import type { Line } from '../rules/lines.js';

export interface Hunk {
  removed: Line[];
  added: Line[];
}

interface Run {
  /** The texts of the unchanged lines on either side. */
  above: string;
  below: string;
  lines: Line[];
}

export function hunksOf(old: Line[], current: Line[]): Hunk[] {
  const added = runsOf(current, old);
  return runsOf(old, current).map(({ above, below, lines }) => {
    const counterpart =
      added.find((run) => run.above === above && run.below === below) ?? added.find((run) => run.above === above);
    return { removed: lines, added: counterpart?.lines ?? [] };
  });
}

/** The lines that `others` has none like. */
export function linesNotIn(lines: Line[], others: Line[]): Line[] {
  const known = new Set(others.map(({ text }) => text));
  return lines.filter(({ text }) => !known.has(text));
}

function runsOf(lines: Line[], others: Line[]): Run[] {
  const changed = new Set(linesNotIn(lines, others));
  const runs: Run[] = [];
  for (const [index, line] of lines.entries()) {
    if (!changed.has(line)) continue;
    const previous = lines[index - 1];
    if (!previous || !changed.has(previous)) runs.push({ above: previous?.text ?? '', below: '', lines: [] });
    const run = runs.at(-1) as Run;
    run.lines.push(line);
    run.below = lines[index + 1]?.text ?? '';
  }
  return runs;
}
