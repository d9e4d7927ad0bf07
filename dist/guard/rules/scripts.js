"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.wordsRunBy = exports.RUNS_LESS = void 0;
exports.weakenedScripts = weakenedScripts;
exports.isRunBy = isRunBy;
const node_path_1 = require("node:path");
const text_js_1 = require("../../base/text.js");
const test_files_js_1 = require("../../checks/test-files.js");
const scripts_js_1 = require("../original/scripts.js");
const lines_js_1 = require("./lines.js");
const HIDES_FAILURE = (0, lines_js_1.anyOf)(/\|\| ?(?:true|:|echo|exit 0)|; ?true\b|\bexit[ (]+0|\bset \+e|^-\w|^\.IGNORE|\| ?(?:cat|tee|tail|head)\b/, /--(?:exit-zero|no-error-on-unmatched-pattern|passWithNoTests|if-present|issues-exit-code|noCheck|no-verify)\b/);
exports.RUNS_LESS = (0, lines_js_1.anyOf)(/(?:^|[\s"'=])(?:-k|-m (?=['"]?not )|-run|-skip|-short|-u$|-DskipTests|-Dmaven\.test\.\w+|-x test)(?![\w-])/, /--(?:ignore(?!-scripts)|exclude|deselect|skip|grep|filter|extend-ignore|disable|co\b|collect-only|no-run|update)/, /--(?:test-?(?:name|skip|path)|test(?:Name|Path)|test-only|onlyChanged|changed|lf\b|max-warnings[ =][1-9-])/);
const WHAT = "a check's script changed";
function weakenedScripts(edits, checks) {
    const moves = movesIn(edits);
    return edits.flatMap(({ before, after }) => {
        if (!before && after?.path !== 'GNUmakefile')
            return [];
        const [old, now] = [linesRunBy(before, checks), linesRunBy(after, checks)];
        const [added, removed] = [(0, lines_js_1.lacking)(now, old, textOf), (0, lines_js_1.lacking)(old, now, textOf)];
        const shortened = removed.find((line) => losesWords(line, now, moves));
        const weaker = added.find((line) => gainsWeakness(line, removed)) ?? (!before || shortened ? added[0] : undefined);
        const former = shortened ?? removed[0];
        if (weaker)
            return [{ ...(0, lines_js_1.findingAt)(weaker, 'script', WHAT), ...(former && { before: (0, text_js_1.oneLine)(former.text) }) }];
        if (!shortened)
            return [];
        return [{ ...(0, lines_js_1.findingAt)(shortened, 'script', WHAT), before: (0, text_js_1.oneLine)(shortened.text), now: 'removed' }];
    });
}
const textOf = ({ text }) => text;
function gainsWeakness({ text, file }, removed) {
    const code = isMakefile(file) ? text.replace(/^@/, '') : text.replace(/^-/, '');
    const count = (pattern, within) => within.split(pattern).length;
    const former = removed.map(textOf).join('\n');
    return [HIDES_FAILURE, exports.RUNS_LESS].some((pattern) => count(pattern, code) > count(pattern, former));
}
function losesWords({ text }, now, moves) {
    if (/^@?(?:echo|printf)\b/.test(text) || HIDES_FAILURE.test(text) || exports.RUNS_LESS.test(text))
        return false;
    const unversioned = (lines) => lines.flatMap(scripts_js_1.wordsOf).map((word) => word.replace(/@[\d^~].*|^v?\d+\.[\d.]+$/, ''));
    const kept = new Set(unversioned(now.map(textOf)));
    const hasMoved = (word) => [...moves].some(([from, to]) => kept.has(word.replace(from, to)));
    return unversioned([text]).some((word) => !kept.has(word) && !hasMoved(word));
}
function movesIn(edits) {
    const moves = new Map();
    for (const { before, after } of edits) {
        if (!before || !after || before.path === after.path)
            continue;
        moves.set(before.path, after.path).set(node_path_1.posix.dirname(before.path), node_path_1.posix.dirname(after.path));
    }
    return moves;
}
const wordsRunBy = ({ commands, manifest }) => [...commands, ...(0, scripts_js_1.scriptsReached)(manifest, commands).map(([, run]) => run)].flatMap(scripts_js_1.wordsOf);
exports.wordsRunBy = wordsRunBy;
function isRunBy(path, checks) {
    if ((0, test_files_js_1.baseName)(path) === 'package.json')
        return true;
    if (isMakefile(path))
        return (0, exports.wordsRunBy)(checks).some((word) => scripts_js_1.TASK_FILES.get(word)?.includes((0, test_files_js_1.baseName)(path)));
    return (0, scripts_js_1.mayBeCheck)(path) && !isTestProgram(path) && (0, exports.wordsRunBy)(checks).includes(path);
}
const isMakefile = (path) => /^(?:(?:GNU)?make|just)file$/i.test((0, test_files_js_1.baseName)(path));
const isTestProgram = (path) => (0, test_files_js_1.isTestCode)(path) && !path.endsWith('sh');
function linesRunBy(file, checks) {
    if (!file || !isRunBy(file.path, checks))
        return [];
    if (isMakefile(file.path))
        return recipesReached((0, lines_js_1.codeLinesOf)(file), (0, exports.wordsRunBy)(checks));
    if ((0, test_files_js_1.baseName)(file.path) !== 'package.json')
        return (0, lines_js_1.codeLinesOf)(file);
    return (0, scripts_js_1.scriptsReached)(file.text, checks.commands).map(([name, run]) => {
        const number = (0, lines_js_1.linesOf)(file).find(({ text }) => text.includes(`"${name}":`))?.number ?? 1;
        return { file: file.path, number, indent: 0, text: `"${name}": ${run}` };
    });
}
function recipesReached(lines, named) {
    const blocks = new Map();
    let name = '';
    for (const line of lines) {
        if (line.indent === 0)
            name = /^(?:export )?([^\s:=?+]*)/.exec(line.text)?.[1] ?? '';
        blocks.set(name, [...(blocks.get(name) ?? []), line]);
    }
    const first = lines.find(({ text, indent }) => indent === 0 && /^\w[^=]*:(?!=)/.test(text))?.text.split(/[ :]/)[0];
    const targets = named.filter((word) => blocks.has(word));
    const reached = new Set([...(targets.length > 0 ? targets : [first ?? '']), '.IGNORE', 'SHELL', 'MAKEFLAGS']);
    for (const target of reached) {
        for (const word of blocks.get(target)?.flatMap(({ text }) => (0, scripts_js_1.wordsOf)(text)) ?? [])
            reached.add(word);
    }
    return [...reached].flatMap((target) => blocks.get(target) ?? []);
}
