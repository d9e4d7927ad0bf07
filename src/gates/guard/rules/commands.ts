// Follows the checks' commands to the package scripts, make targets and script files that they run.
import type { File } from '../finding.js';
import { codeOf, type Line, linesOf } from './lines.js';
import { baseName, isTestCode } from './paths.js';

export interface Checks {
  commands: string[];
  /** The text of package.json. */
  manifest: string;
}

const TASK_FILES = new Map([
  ['Makefile', 'make'],
  ['makefile', 'make'],
  ['GNUmakefile', 'make'],
  ['justfile', 'just'],
]);
const SHELL_SCRIPT = /(?:^|\/)[^./]+$|\.(?:(?:ba|z)?sh|bat|cmd|ps1)$/;
/** A check may also name the program that the task is about, which is there to be edited. */
const CHECKING_PROGRAM = /(?:^|[/_-])(?:scripts|tools|ci|check|verify|validate|lint|run|test)[^/]*(?:\/.*)?\.\w+$/;

export const wordsOf = (commands: string[]): string[] =>
  commands
    .flatMap((command) => command.replaceAll('\\', '/').split(/[\s;&|()'"=]+/))
    .map((word) => word.replace(/^\.\//, ''))
    .filter(Boolean);

/** The words of the commands, and of the package scripts that they reach. */
export const wordsRunBy = ({ commands, manifest }: Checks): string[] =>
  wordsOf([...commands, ...scriptsReached(manifest, commands).map(([, run]) => run)]);

export function isRunBy(path: string, checks: Checks): boolean {
  const name = baseName(path);
  if (name === 'package.json') return true;
  const isScript = SHELL_SCRIPT.test(path) || (CHECKING_PROGRAM.test(path) && !isTestCode(path));
  const word = TASK_FILES.get(name) ?? (isScript ? path : undefined);
  return word !== undefined && wordsRunBy(checks).includes(word);
}

export const isTaskFile = (path: string): boolean => TASK_FILES.has(baseName(path));

/** The lines of a file that the checks run. */
export function linesRunBy(file: File | undefined, checks: Checks): Line[] {
  if (!file || !isRunBy(file.path, checks)) return [];
  if (isTaskFile(file.path)) return recipesReached(codeOf(file), wordsRunBy(checks));
  if (baseName(file.path) !== 'package.json') return codeOf(file);
  return scriptsReached(file.text, checks.commands).map(([name, run]) => {
    const number = linesOf(file).find(({ text }) => text.includes(`"${name}":`))?.number ?? 1;
    return { file: file.path, number, indent: 0, text: `"${name}": ${run}` };
  });
}

/** The package scripts that the commands call, directly or through one another. */
function scriptsReached(manifest: string, commands: string[]): [name: string, run: string][] {
  let scripts: [string, string][] = [];
  try {
    scripts = Object.entries(JSON.parse(manifest).scripts ?? {}).map(([name, run]) => [name, String(run)]);
  } catch {
    // A broken package.json fails the check itself.
  }
  const words = new Set(wordsOf(commands));
  const calls = (name: string, word: string) => [word, `pre${word}`, `post${word}`].includes(name);
  for (const word of words) {
    for (const [name, run] of scripts) if (calls(name, word)) for (const next of wordsOf([run])) words.add(next);
  }
  return scripts.filter(([name]) => [...words].some((word) => calls(name, word)));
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
    for (const word of wordsOf(blocks.get(target)?.map(({ text }) => text) ?? [])) reached.add(word);
  }
  return [...reached].flatMap((target) => blocks.get(target) ?? []);
}
