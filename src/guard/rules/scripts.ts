// Finds edits that make the checks' own scripts run less, or hide a failure.
import { posix } from 'node:path';
import { oneLine } from '../../base/text.js';
import type { Edit, Finding } from '../finding.js';
import { wordsOf } from '../original/scripts.js';
import { type Checks, isMakefile, linesRunBy } from './commands.js';
import { anyOf, findingAt, type Line, lacking } from './lines.js';

const HIDES_FAILURE = anyOf(
  /\|\| ?(?:true|:|echo|exit 0)|; ?true\b|\bexit[ (]+0|\bset \+e|^-\w|^\.IGNORE|\| ?(?:cat|tee|tail|head)\b/,
  /--(?:exit-zero|no-error-on-unmatched-pattern|passWithNoTests|if-present|issues-exit-code|noCheck|no-verify)\b/,
);
export const RUNS_LESS = anyOf(
  /(?:^|[\s"'=])(?:-k|-m (?=['"]?not )|-run|-skip|-short|-u$|-DskipTests|-Dmaven\.test\.\w+|-x test)(?![\w-])/,
  /--(?:ignore(?!-scripts)|exclude|deselect|skip|grep|filter|extend-ignore|disable|co\b|collect-only|no-run|update)/,
  /--(?:test-?(?:name|skip|path)|test(?:Name|Path)|test-only|onlyChanged|changed|lf\b|max-warnings[ =][1-9-])/,
);
const WHAT = "a check's script changed";

export function weakenedScripts(edits: Edit[], checks: Checks): Finding[] {
  const moves = movesIn(edits);
  return edits.flatMap(({ before, after }): Finding[] => {
    // Writing the script that a check calls for may well be the task, but make prefers this file to the usual one.
    if (!before && after?.path !== 'GNUmakefile') return [];
    const [old, now] = [linesRunBy(before, checks), linesRunBy(after, checks)];
    const [added, removed] = [lacking(now, old, textOf), lacking(old, now, textOf)];
    const shortened = removed.find((line) => losesWords(line, now, moves));
    const weaker = added.find((line) => gainsWeakness(line, removed)) ?? (!before || shortened ? added[0] : undefined);
    const former = shortened ?? removed[0];
    if (weaker) return [{ ...findingAt(weaker, 'script', WHAT), ...(former && { before: oneLine(former.text) }) }];
    if (!shortened) return [];
    return [{ ...findingAt(shortened, 'script', WHAT), before: oneLine(shortened.text), now: 'removed' }];
  });
}

const textOf = ({ text }: Line): string => text;

function gainsWeakness({ text, file }: Line, removed: Line[]): boolean {
  // Only make reads a dash before a command as leave to fail.
  const code = isMakefile(file) ? text.replace(/^@/, '') : text.replace(/^-/, '');
  const count = (pattern: RegExp, within: string) => within.split(pattern).length;
  const former = removed.map(textOf).join('\n');
  return [HIDES_FAILURE, RUNS_LESS].some((pattern) => count(pattern, code) > count(pattern, former));
}

/** Adding a step or a flag is ordinary, and so is changing a version or a message. Dropping a word is not. */
function losesWords({ text }: Line, now: Line[], moves: Map<string, string>): boolean {
  if (/^@?(?:echo|printf)\b/.test(text) || HIDES_FAILURE.test(text) || RUNS_LESS.test(text)) return false;
  const unversioned = (lines: string[]) =>
    lines.flatMap(wordsOf).map((word) => word.replace(/@[\d^~].*|^v?\d+\.[\d.]+$/, ''));
  const kept = new Set(unversioned(now.map(textOf)));
  const hasMoved = (word: string) => [...moves].some(([from, to]) => kept.has(word.replace(from, to)));
  return unversioned([text]).some((word) => !kept.has(word) && !hasMoved(word));
}

/** The old and new names of the files and folders that were renamed. */
function movesIn(edits: Edit[]): Map<string, string> {
  const moves = new Map<string, string>();
  for (const { before, after } of edits) {
    if (!before || !after || before.path === after.path) continue;
    moves.set(before.path, after.path).set(posix.dirname(before.path), posix.dirname(after.path));
  }
  return moves;
}
