// Imports run one way: a folder of src/ imports only from the rows above its own. docs/architecture.md says what each holds.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';

const ROWS = [
  ['base'],
  ['loop'],
  ['store', 'git', 'sandbox'],
  ['github', 'plans', 'hosts', 'checks'],
  ['guard', 'steps'],
  ['gates', 'work', 'delivery'],
  ['engine'],
  ['actions'],
  ['ui'],
  ['commands'],
  ['conversation', 'cli', 'mcp'],
  ['bin'],
];
const SOURCE = join(import.meta.dirname, '../../src');
const RELATIVE_IMPORT = /\b(?:from|import|require(?:\.resolve)?)\s*\(?\s*['"`](\.\.?\/[^'"`]*)/g;

test('every import in src/ comes from its own folder or from a row above', () => {
  const files = sourceFiles();
  expect(new Set(files.map(folderOf))).toEqual(new Set(ROWS.flat()));
  expect(files.flatMap((file) => violationsIn(file, readFileSync(join(SOURCE, file), 'utf8')))).toEqual([]);
});

test.each([
  ['git/run.ts', "import { a } from '../store/state.js';", 'git/run.ts imports store/state.js'],
  ['loop/loop.ts', "import type {\n  A,\n} from '../ui/list.js';", 'loop/loop.ts imports ui/list.js'],
  ['loop/loop.ts', "export * from '../ui/list.js';", 'loop/loop.ts imports ui/list.js'],
  ['loop/loop.ts', "import '../ui/list.js';", 'loop/loop.ts imports ui/list.js'],
  ['hosts/a/b.ts', "await import(\n'../../gates/list.js')", 'hosts/a/b.ts imports gates/list.js'],
  ['base/a.ts', 'require(`../loop/loop.js`)', 'base/a.ts imports loop/loop.js'],
  ['bin/a.ts', "import '../extra/a.js';", 'bin/a.ts imports extra/a.js'],
  ['extra/a.ts', '', 'extra/a.ts is in no layer'],
])('in %s, %j is found', (file, text, violation) => {
  expect(violationsIn(file, text)).toEqual([violation]);
});

const MOVES_GOOD = /\bwork: \{(?:[^{}]*,)?\s*good[:,\s]/;
const MOVES_FILES = /\b(?:restoreTree|moveForward|moveBranch|takeBackCommits|checkOutCommit)\(/;

test.each([
  [MOVES_GOOD, ['loop/loop.ts', 'store/migrations/version-1.ts']],
  [MOVES_FILES, []],
])('outside git/ and steps/, only the blank loop and a migration match %s', (pattern, allowed) => {
  const matches = sourceFiles().filter((file) => pattern.test(readFileSync(join(SOURCE, file), 'utf8')));
  expect(matches.length).toBeGreaterThan(0);
  expect(matches.filter((file) => !/^(?:git|steps)\//.test(file) && !allowed.includes(file))).toEqual([]);
});

test('a module of ours is loaded lazily only by a list, by an entry point, or along with zod', () => {
  const isLazy = (file) => /\b(?:require|import)\(\s*['"`]\./.test(readFileSync(join(SOURCE, file), 'utf8'));
  const others = sourceFiles().filter((file) => isLazy(file) && !/^bin\/|\/list\.ts$/.test(file));
  expect(others).toEqual(['store/record.ts']);
});

function sourceFiles() {
  const names = readdirSync(SOURCE, { recursive: true }).map((name) => name.replaceAll('\\', '/'));
  return names.filter((name) => /\.[cm]?[jt]s$/.test(name));
}

function violationsIn(file, text) {
  if (rowOf(file) < 0) return [`${file} is in no layer`];
  const isAbove = (target) => rowOf(target) >= 0 && rowOf(target) < rowOf(file);
  return [...text.matchAll(RELATIVE_IMPORT)]
    .map(([, specifier]) => posix.join(posix.dirname(file), specifier))
    .filter((target) => folderOf(target) !== folderOf(file) && !isAbove(target))
    .map((target) => `${file} imports ${target}`);
}

const folderOf = (file) => file.split('/')[0];

const rowOf = (file) => ROWS.findIndex((row) => row.includes(folderOf(file)));
