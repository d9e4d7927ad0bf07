// Follows the checks' commands to the package scripts, make targets and script files that they run.

import { baseName, isTestCode } from '../../checks/test-files.js';
import type { File } from '../finding.js';
import { mayBeCheck, scriptsReached, TASK_FILES, wordsOf } from '../original/scripts.js';
import { codeLinesOf, type Line, linesOf } from './lines.js';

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
export const isMakefile = (path: string): boolean => /^(?:(?:GNU)?make|just)file$/i.test(baseName(path));

/** The rules for tests read these. */
const isTestProgram = (path: string): boolean => isTestCode(path) && !path.endsWith('sh');

/** The lines of a file that the checks run. */
export function linesRunBy(file: File | undefined, checks: Checks): Line[] {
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
