// Merges two edits of a file line by line. Unlike in git's own merge, edits of neighbouring lines do not conflict.
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { tryGit } from './run.js';

/** The lines from `start` up to `end` of the original give way to `lines`. */
interface Hunk {
  start: number;
  end: number;
  lines: string[];
}

/** All three are files. Where both have changed the same lines, `other` wins. */
export async function mergeLines(original: string, own: string, other: string): Promise<Buffer> {
  const [wanted, others] = await Promise.all([hunksBetween(original, own), hunksBetween(original, other)]);
  if (!wanted || !others) return readFileSync(other);
  const free = wanted.filter((hunk) => !others.some((each) => overlap(hunk, each)));
  const lastFirst = [...others, ...free].sort((a, b) => b.start - a.start || b.end - a.end);
  const lines = linesOf(original);
  const merged = lastFirst.reduce(
    (all, hunk) => [...all.slice(0, hunk.start), ...hunk.lines, ...all.slice(hunk.end)],
    lines,
  );
  // A last line that had no line end may be the last no longer.
  const ended = merged.map((line, index) => (line.endsWith('\n') || index === merged.length - 1 ? line : `${line}\n`));
  return Buffer.from(ended.join(''), 'latin1');
}

/** Returns nothing for a file that git does not take for text, such as one in UTF-16. */
async function hunksBetween(from: string, to: string): Promise<Hunk[] | undefined> {
  const plain = ['--no-color', '--no-ext-diff', '--no-textconv', '--unified=0', '--inter-hunk-context=0'];
  const diff = ['-c', 'core.autocrlf=false', 'diff', '--no-index', ...plain, '--', from, to];
  const { stdout } = await tryGit(diff, { cwd: dirname(from) });
  const headers = [...stdout.toString('latin1').matchAll(/(?<=\n)@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g)];
  if (headers.length === 0) return readFileSync(from).equals(readFileSync(to)) ? [] : undefined;
  const lines = linesOf(to);
  return headers.map(([, oldLine, oldCount, newLine, newCount]) => {
    const added = rangeOf(newLine, newCount);
    return { ...rangeOf(oldLine, oldCount), lines: lines.slice(added.start, added.end) };
  });
}

/** Git counts from 1, and names an empty range by the line before it. */
function rangeOf(line = '', count = '1'): Omit<Hunk, 'lines'> {
  const start = count === '0' ? Number(line) : Number(line) - 1;
  return { start, end: start + Number(count) };
}

/** Two different insertions at one place both go in. */
function overlap(a: Hunk, b: Hunk): boolean {
  const isSame = a.start === b.start && a.end === b.end && a.lines.join('') === b.lines.join('');
  return isSame || (a.start < b.end && b.start < a.end);
}

const linesOf = (file: string): string[] => readFileSync(file, 'latin1').match(/[^\n]*\n|[^\n]+/g) ?? [];
