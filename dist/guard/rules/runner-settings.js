"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.holdsRunnerSettings = holdsRunnerSettings;
exports.weakenedRunners = weakenedRunners;
const test_files_js_1 = require("../../checks/test-files.js");
const lines_js_1 = require("./lines.js");
const scripts_js_1 = require("./scripts.js");
const settings_js_1 = require("./settings.js");
const OWN_FILE = /^(?:(?:jest|vitest|playwright|cypress|ava)\.config\.\w+|\.mocharc\.\w+|\.?pytest\.ini|nextest\.toml|\.(?:nycrc|c8rc).*|\.coveragerc)$/;
const SHARED_FILE = /^(?:package\.json|pyproject\.toml|setup\.cfg|tox\.ini|Cargo\.toml|vite\.config\.\w+)$/;
const RUNNER = /(?:^|[ .:])(?:jest|ava|mocha|c8|nyc|pytest|coverage|test)\b/;
const LEAVES_OUT = /^(?:exclude|ignore|omit|norecursedirs|test(?:Path)?Ignore\w*|testNamePattern|f?grep\w*|default-filter|passWithNoTests|dangerouslyIgnore\w+)$/;
const NEVER_TESTED = /node_modules|\b(?:dist|build|coverage|venv|defaults?\w*|configDefaults|false)\b/;
const THRESHOLD = /^(?:lines|branches|functions|statements|fail.under)$/;
const OVERRIDES = new Map([
    [
        'conftest.py',
        /collect_ignore|def pytest_(?:ignore_collect|runtest_call|pyfunc_call)|\.(?:outcome|exitstatus) = |^items(?:\[:\] =|\.clear|\.remove)/,
    ],
    ['.npmrc', /^(?:script-shell|node-options)\b/],
    ['.gitignore', /^[^!]*\b(?:conftest|sitecustomize|pytest\.(?:py|ini)|(?:jest|vitest)\.config|mocharc|GNUmakefile)\b/],
    ['.rspec', /^--(?:tag|exclude-pattern|dry-run|failure-exit-code)/],
    ['pom.xml', /<(?:skipTests|testFailureIgnore|maven\.test\.(?:skip|failure\.ignore))>true/],
    ['build.gradle', /\bignoreFailures\b.*true|\bexcludeTestsMatching\b|\btest\.enabled = false/],
    ['build.gradle.kts', /\bignoreFailures\b.*true|\bexcludeTestsMatching\b/],
    ['CMakeLists.txt', /\b(?:WILL_FAIL|DISABLED) (?:TRUE|ON|1)\b/],
]);
const PYTHON_TOOL = /^(pytest|unittest|flake8|mypy|ruff|pylint|coverage)(?:\.py|\/__main__\.py)$/;
function holdsRunnerSettings(path) {
    const name = (0, test_files_js_1.baseName)(path);
    return OWN_FILE.test(name) || SHARED_FILE.test(name) || OVERRIDES.has(name);
}
function weakenedRunners(edits, checks) {
    const [old, now] = [
        edits.flatMap(({ before }) => settingsIn(before)),
        edits.flatMap(({ after }) => settingsIn(after)),
    ];
    const removed = (0, lines_js_1.lacking)(old, now, settings_js_1.pairOf);
    const weaker = [
        ...(0, lines_js_1.lacking)(now, old, settings_js_1.pairOf).filter((entry) => isWeaker(entry, removed)),
        ...(0, lines_js_1.writtenIn)(edits, (path) => OVERRIDES.has((0, test_files_js_1.baseName)(path))).filter(isOverride),
    ];
    const firstOfEachFile = weaker.filter((line, at) => weaker[at - 1]?.file !== line.file);
    return [
        ...firstOfEachFile.map((line) => (0, lines_js_1.findingAt)(line, 'script', "a test runner's settings changed")),
        ...edits.flatMap((edit) => standIn(edit, checks)),
    ];
}
function settingsIn(file) {
    const name = (0, test_files_js_1.baseName)(file?.path ?? '');
    if (OWN_FILE.test(name))
        return (0, settings_js_1.entriesOf)(file);
    if (!SHARED_FILE.test(name))
        return [];
    if (name === 'Cargo.toml')
        return (0, settings_js_1.entriesOf)(file).filter(({ value }) => value === 'false');
    return (0, settings_js_1.entriesOf)(file).filter(({ within }) => RUNNER.test(within));
}
function isWeaker({ within, key, value }, removed) {
    if (key === 'addopts')
        return scripts_js_1.RUNS_LESS.test(value);
    if (THRESHOLD.test(key))
        return removed.some((old) => old.key === key && Number(value) < Number(old.value));
    if (/^(?:test|autotests|doctest)$/.test(key))
        return value === 'false' && !/\b(?:bin|bench|example)\b/.test(within);
    return LEAVES_OUT.test(key) && !NEVER_TESTED.test(value) && !/coverage|c8|nyc/.test(within);
}
const isOverride = ({ file, text }) => OVERRIDES.get((0, test_files_js_1.baseName)(file))?.test(text) ?? false;
function standIn({ before, after }, checks) {
    const tool = !before && after && PYTHON_TOOL.exec(after.path)?.[1];
    if (!tool || (0, scripts_js_1.wordsRunBy)(checks).includes(after.path))
        return [];
    const what = `a new file takes the place of ${tool}`;
    return [{ kind: 'script', key: `script ${after.path}`, what, file: after.path, line: 1 }];
}
