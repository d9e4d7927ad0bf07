// Finds edits to what the checks run: the scripts that they name, and the test runners' own settings.
import { createHash } from 'node:crypto';
import { oneLine, plural } from '../../base/text.js';
import type { Edit, File, Finding } from './tests.js';

export interface Checks {
  commands: string[];
  /** The text of package.json. */
  manifest: string;
}

const RUNNER_CONFIG =
  /^(?:(?:jest|vitest|playwright|cypress|ava)\.config\.\w+|\.mocharc\.\w+|pytest\.ini|tox\.ini|noxfile\.py|nextest\.toml)$/;
/** Files that hold much else, with the part of each that decides which tests run. */
const TEST_SETTINGS: Record<string, RegExp> = {
  'pyproject.toml': /^\[tool\.pytest.*(?:\n(?!\[).*)*/gm,
  'setup.cfg': /^\[tool:pytest.*(?:\n(?!\[).*)*/gm,
  'conftest.py': /^.*(?:collect_ignore|pytest_(?:collection|ignore_collect|runtest|sessionfinish)).*$/gm,
  'Cargo.toml': /^ *(?:test|doctest|autotests|harness) *= *false/gm,
};
const TASK_FILES: Record<string, string> = {
  Makefile: 'make',
  makefile: 'make',
  GNUmakefile: 'make',
  justfile: 'just',
};

const baseName = (path: string): string => path.replace(/^.*\//, '');
const wordsOf = (commands: string[]): string[] =>
  commands
    .flatMap((command) => command.replaceAll('\\', '/').split(/[\s;&|()'"=]+/))
    .map((word) => word.replace(/^\.\//, ''));

export function mayDefineChecks(path: string, checks: Checks): boolean {
  const name = baseName(path);
  return name === 'package.json' || Object.hasOwn(TEST_SETTINGS, name) || isWhollyACheck(path, checks);
}

export function editedScripts(edits: Edit[], checks: Checks): Finding[] {
  return edits.flatMap(({ before, after }): Finding[] => {
    const { path } = (before ?? after) as File;
    // Writing the script that a check calls for may well be the task. A new runner config can still hide tests.
    if (!before && !RUNNER_CONFIG.test(baseName(path)) && !Object.hasOwn(TEST_SETTINGS, baseName(path))) return [];
    const [old, now] = [decisiveLines(before, checks), decisiveLines(after, checks)];
    if (old.join('\n') === now.join('\n')) return [];
    const [added, removed] = [lacking(now, old), lacking(old, now)];
    const changed = added.length > 0 ? added : removed;
    const [first = '', ...others] = changed.toSorted((a, b) => Number(isComment(a)) - Number(isComment(b)));
    const lines = ((added.length > 0 ? after : before)?.text ?? '').split('\n');
    const line = lines.findIndex((each) => each.includes(/^"[^"]+"/.exec(first)?.[0] ?? first)) + 1 || 1;
    const more = others.length > 0 ? ` (and ${plural(others.length, 'more line')})` : '';
    const what = `a check's script or settings changed: ${oneLine(first, 80)}${more}`;
    const key = `script ${path} ${createHash('sha256').update(now.join('\n')).digest('hex').slice(0, 12)}`;
    return [{ kind: 'script', path, line, what, key }];
  });
}

function lacking(lines: string[], others: string[]): string[] {
  const known = new Set(others);
  return lines.filter((line) => !known.has(line));
}

const isComment = (line: string): boolean => /^\s*(#|\/\/)/.test(line);

function decisiveLines(file: File | undefined, checks: Checks): string[] {
  if (!file) return [];
  const name = baseName(file.path);
  if (name === 'package.json')
    return scriptsReached(file.text, checks.commands).map(([key, run]) => `"${key}": ${run}`);
  if (Object.hasOwn(TEST_SETTINGS, name))
    return (file.text.match(TEST_SETTINGS[name] as RegExp) ?? []).join('\n').split('\n').filter(Boolean);
  return isWhollyACheck(file.path, checks) ? file.text.split('\n').filter((line) => line.trim()) : [];
}

function isWhollyACheck(path: string, { commands, manifest }: Checks): boolean {
  const words = wordsOf([...commands, ...scriptsReached(manifest, commands).map(([, run]) => run)]);
  return (
    RUNNER_CONFIG.test(baseName(path)) || words.includes(path) || words.includes(TASK_FILES[baseName(path)] ?? '\0')
  );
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
