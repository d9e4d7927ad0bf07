"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.mayDefineChecks = mayDefineChecks;
exports.editedScripts = editedScripts;
const node_crypto_1 = require("node:crypto");
const text_js_1 = require("../../base/text.js");
const RUNNER_CONFIG = /^(?:(?:jest|vitest|playwright|cypress|ava)\.config\.\w+|\.mocharc\.\w+|pytest\.ini|tox\.ini|noxfile\.py|nextest\.toml)$/;
const TEST_SETTINGS = {
    'pyproject.toml': /^\[tool\.pytest.*(?:\n(?!\[).*)*/gm,
    'setup.cfg': /^\[tool:pytest.*(?:\n(?!\[).*)*/gm,
    'conftest.py': /^.*(?:collect_ignore|pytest_(?:collection|ignore_collect|runtest|sessionfinish)).*$/gm,
    'Cargo.toml': /^ *(?:test|doctest|autotests|harness) *= *false/gm,
};
const TASK_FILES = {
    Makefile: 'make',
    makefile: 'make',
    GNUmakefile: 'make',
    justfile: 'just',
};
const baseName = (path) => path.replace(/^.*\//, '');
const wordsOf = (commands) => commands
    .flatMap((command) => command.replaceAll('\\', '/').split(/[\s;&|()'"=]+/))
    .map((word) => word.replace(/^\.\//, ''));
function mayDefineChecks(path, checks) {
    const name = baseName(path);
    return name === 'package.json' || Object.hasOwn(TEST_SETTINGS, name) || isWhollyACheck(path, checks);
}
function editedScripts(edits, checks) {
    return edits.flatMap(({ before, after }) => {
        const { path } = (before ?? after);
        if (!before && !RUNNER_CONFIG.test(baseName(path)) && !Object.hasOwn(TEST_SETTINGS, baseName(path)))
            return [];
        const [old, now] = [decisiveLines(before, checks), decisiveLines(after, checks)];
        if (old.join('\n') === now.join('\n'))
            return [];
        const [added, removed] = [lacking(now, old), lacking(old, now)];
        const changed = added.length > 0 ? added : removed;
        const [first = '', ...others] = changed.toSorted((a, b) => Number(isComment(a)) - Number(isComment(b)));
        const lines = ((added.length > 0 ? after : before)?.text ?? '').split('\n');
        const line = lines.findIndex((each) => each.includes(/^"[^"]+"/.exec(first)?.[0] ?? first)) + 1 || 1;
        const more = others.length > 0 ? ` (and ${(0, text_js_1.plural)(others.length, 'more line')})` : '';
        const what = `a check's script or settings changed: ${(0, text_js_1.oneLine)(first, 80)}${more}`;
        const key = `script ${path} ${(0, node_crypto_1.createHash)('sha256').update(now.join('\n')).digest('hex').slice(0, 12)}`;
        return [{ kind: 'script', path, line, what, key }];
    });
}
function lacking(lines, others) {
    const known = new Set(others);
    return lines.filter((line) => !known.has(line));
}
const isComment = (line) => /^\s*(#|\/\/)/.test(line);
function decisiveLines(file, checks) {
    if (!file)
        return [];
    const name = baseName(file.path);
    if (name === 'package.json')
        return scriptsReached(file.text, checks.commands).map(([key, run]) => `"${key}": ${run}`);
    if (Object.hasOwn(TEST_SETTINGS, name))
        return (file.text.match(TEST_SETTINGS[name]) ?? []).join('\n').split('\n').filter(Boolean);
    return isWhollyACheck(file.path, checks) ? file.text.split('\n').filter((line) => line.trim()) : [];
}
function isWhollyACheck(path, { commands, manifest }) {
    const words = wordsOf([...commands, ...scriptsReached(manifest, commands).map(([, run]) => run)]);
    return (RUNNER_CONFIG.test(baseName(path)) || words.includes(path) || words.includes(TASK_FILES[baseName(path)] ?? '\0'));
}
function scriptsReached(manifest, commands) {
    let scripts = [];
    try {
        scripts = Object.entries(JSON.parse(manifest).scripts ?? {}).map(([name, run]) => [name, String(run)]);
    }
    catch {
    }
    const words = new Set(wordsOf(commands));
    const calls = (name, word) => [word, `pre${word}`, `post${word}`].includes(name);
    for (const word of words) {
        for (const [name, run] of scripts)
            if (calls(name, word))
                for (const next of wordsOf([run]))
                    words.add(next);
    }
    return scripts.filter(([name]) => [...words].some((word) => calls(name, word)));
}
