// Finds edits that make the checks' own scripts run less, or hide a failure.

import { posix } from 'node:path';
import { oneLine } from '../../base/text.js';
import { baseName, isTestCode } from '../../checks/test-files.js';
import type { Edit, File, Finding } from '../finding.js';
import { mayBeCheck, scriptsReached, TASK_FILES, wordsOf } from '../original/scripts.js';
import { anyOf, codeLinesOf, findingAt, type Line, lacking, linesOf } from './lines.js';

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

// Follows the checks' commands to the package scripts, make targets and script files that they run.

export interface Checks {
  commands: string[];
  /** The text of package.json. */
  manifest: string;
}

/** The words of the commands, and of the package scripts that they reach. */
export const wordsRunBy = ({ commands, manifest }: Checks): string[] =>
  [...commands, ...scriptsReached(manifest, commands).map(([, run]) => run)].flatMap(wordsOf);

export function isRunBy(path: string, checks: Checks): boolean {
  if (baseName(path) === 'package.json') return true;
  if (isMakefile(path)) return wordsRunBy(checks).some((word) => TASK_FILES.get(word)?.includes(baseName(path)));
  return mayBeCheck(path) && !isTestProgram(path) && wordsRunBy(checks).includes(path);
}

/** A justfile is laid out like a Makefile. */
const isMakefile = (path: string): boolean => /^(?:(?:GNU)?make|just)file$/i.test(baseName(path));

/** The rules for tests read these. */
const isTestProgram = (path: string): boolean => isTestCode(path) && !path.endsWith('sh');

/** The lines of a file that the checks run. */
function linesRunBy(file: File | undefined, checks: Checks): Line[] {
  if (!file || !isRunBy(file.path, checks)) return [];
  if (isMakefile(file.path)) return recipesReached(codeLinesOf(file), wordsRunBy(checks));
  if (baseName(file.path) !== 'package.json') return codeLinesOf(file);
  return scriptsReached(file.text, checks.commands).map(([name, run]) => {
    const number = linesOf(file).find(({ text }) => text.includes(`"${name}":`))?.number ?? 1;
    return { file: file.path, number, indent: 0, text: `"${name}": ${run}` };
  });
}

/** The targets that are named, or else the first, with those that they need and the variables that they use. */
function recipesReached(lines: Line[], named: string[]): Line[] {
  const blocks = new Map<string, Line[]>();
  let name = '';
  for (const line of lines) {
    if (line.indent === 0) name = /^(?:export )?([^\s:=?+]*)/.exec(line.text)?.[1] ?? '';
    blocks.set(name, [...(blocks.get(name) ?? []), line]);
  }
  const first = lines.find(({ text, indent }) => indent === 0 && /^\w[^=]*:(?!=)/.test(text))?.text.split(/[ :]/)[0];
  const targets = named.filter((word) => blocks.has(word));
  const reached = new Set([...(targets.length > 0 ? targets : [first ?? '']), '.IGNORE', 'SHELL', 'MAKEFLAGS']);
  for (const target of reached) {
    for (const word of blocks.get(target)?.flatMap(({ text }) => wordsOf(text)) ?? []) reached.add(word);
  }
  return [...reached].flatMap((target) => blocks.get(target) ?? []);
}
