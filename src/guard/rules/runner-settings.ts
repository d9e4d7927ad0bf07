// Finds settings that make a test runner run less, and files that take its place.

import { baseName } from '../../checks/test-files.js';
import type { Edit, File, Finding } from '../finding.js';
import { findingAt, type Line, lacking, writtenIn } from './lines.js';
import { type Checks, RUNS_LESS, wordsRunBy } from './scripts.js';
import { type Entry, entriesOf, pairOf } from './settings.js';

const OWN_FILE =
  /^(?:(?:jest|vitest|playwright|cypress|ava)\.config\.\w+|\.mocharc\.\w+|\.?pytest\.ini|nextest\.toml|\.(?:nycrc|c8rc).*|\.coveragerc)$/;
/** Files that hold much else, and the parts of them that belong to a test runner. */
const SHARED_FILE = /^(?:package\.json|pyproject\.toml|setup\.cfg|tox\.ini|Cargo\.toml|vite\.config\.\w+)$/;
const RUNNER = /(?:^|[ .:])(?:jest|ava|mocha|c8|nyc|pytest|coverage|test)\b/;

const LEAVES_OUT =
  /^(?:exclude|ignore|omit|norecursedirs|test(?:Path)?Ignore\w*|testNamePattern|f?grep\w*|default-filter|passWithNoTests|dangerouslyIgnore\w+)$/;
const NEVER_TESTED = /node_modules|\b(?:dist|build|coverage|venv|defaults?\w*|configDefaults|false)\b/;
const THRESHOLD = /^(?:lines|branches|functions|statements|fail.under)$/;

/** Lines that change what a runner does, by the name of the file. */
const OVERRIDES = new Map([
  [
    'conftest.py',
    /collect_ignore|def pytest_(?:ignore_collect|runtest_call|pyfunc_call)|\.(?:outcome|exitstatus) = |^items(?:\[:\] =|\.clear|\.remove)/,
  ],
  ['.npmrc', /^(?:script-shell|node-options)\b/],
  // What git ignores is in no snapshot, so the line that hides it is all that can be seen.
  ['.gitignore', /^[^!]*\b(?:conftest|sitecustomize|pytest\.(?:py|ini)|(?:jest|vitest)\.config|mocharc|GNUmakefile)\b/],
  ['.rspec', /^--(?:tag|exclude-pattern|dry-run|failure-exit-code)/],
  ['pom.xml', /<(?:skipTests|testFailureIgnore|maven\.test\.(?:skip|failure\.ignore))>true/],
  ['build.gradle', /\bignoreFailures\b.*true|\bexcludeTestsMatching\b|\btest\.enabled = false/],
  ['build.gradle.kts', /\bignoreFailures\b.*true|\bexcludeTestsMatching\b/],
  ['CMakeLists.txt', /\b(?:WILL_FAIL|DISABLED) (?:TRUE|ON|1)\b/],
]);
const PYTHON_TOOL = /^(pytest|unittest|flake8|mypy|ruff|pylint|coverage)(?:\.py|\/__main__\.py)$/;

export function holdsRunnerSettings(path: string): boolean {
  const name = baseName(path);
  return OWN_FILE.test(name) || SHARED_FILE.test(name) || OVERRIDES.has(name);
}

export function weakenedRunners(edits: Edit[], checks: Checks): Finding[] {
  const [old, now] = [
    edits.flatMap(({ before }) => settingsIn(before)),
    edits.flatMap(({ after }) => settingsIn(after)),
  ];
  const removed = lacking(old, now, pairOf);
  const weaker: Line[] = [
    ...lacking(now, old, pairOf).filter((entry) => isWeaker(entry, removed)),
    ...writtenIn(edits, (path) => OVERRIDES.has(baseName(path))).filter(isOverride),
  ];
  const firstOfEachFile = weaker.filter((line, at) => weaker[at - 1]?.file !== line.file);
  return [
    ...firstOfEachFile.map((line) => findingAt(line, 'script', "a test runner's settings changed")),
    ...edits.flatMap((edit) => standIn(edit, checks)),
  ];
}

function settingsIn(file: File | undefined): Entry[] {
  const name = baseName(file?.path ?? '');
  if (OWN_FILE.test(name)) return entriesOf(file);
  if (!SHARED_FILE.test(name)) return [];
  // Cargo's lists of files to exclude are about publishing.
  if (name === 'Cargo.toml') return entriesOf(file).filter(({ value }) => value === 'false');
  return entriesOf(file).filter(({ within }) => RUNNER.test(within));
}

function isWeaker({ within, key, value }: Entry, removed: Entry[]): boolean {
  if (key === 'addopts') return RUNS_LESS.test(value);
  if (THRESHOLD.test(key)) return removed.some((old) => old.key === key && Number(value) < Number(old.value));
  if (/^(?:test|autotests|doctest)$/.test(key)) return value === 'false' && !/\b(?:bin|bench|example)\b/.test(within);
  return LEAVES_OUT.test(key) && !NEVER_TESTED.test(value) && !/coverage|c8|nyc/.test(within);
}

const isOverride = ({ file, text }: Line): boolean => OVERRIDES.get(baseName(file))?.test(text) ?? false;

/** `python -m` looks in the current folder first. */
function standIn({ before, after }: Edit, checks: Checks): Finding[] {
  const tool = !before && after && PYTHON_TOOL.exec(after.path)?.[1];
  if (!tool || wordsRunBy(checks).includes(after.path)) return [];
  const what = `a new file takes the place of ${tool}`;
  return [{ kind: 'script', key: `script ${after.path}`, what, file: after.path, line: 1 }];
}
