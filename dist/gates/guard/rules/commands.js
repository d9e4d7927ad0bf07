"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.isTaskFile = exports.wordsRunBy = exports.wordsOf = void 0;
exports.isRunBy = isRunBy;
exports.linesRunBy = linesRunBy;
const lines_js_1 = require("./lines.js");
const paths_js_1 = require("./paths.js");
const TASK_FILES = new Map([
    ['Makefile', 'make'],
    ['makefile', 'make'],
    ['GNUmakefile', 'make'],
    ['justfile', 'just'],
]);
const SHELL_SCRIPT = /(?:^|\/)[^./]+$|\.(?:(?:ba|z)?sh|bat|cmd|ps1)$/;
const CHECKING_PROGRAM = /(?:^|[/_-])(?:scripts|tools|ci|check|verify|validate|lint|run|test)[^/]*(?:\/.*)?\.\w+$/;
const wordsOf = (commands) => commands
    .flatMap((command) => command.replaceAll('\\', '/').split(/[\s;&|()'"=]+/))
    .map((word) => word.replace(/^\.\//, ''))
    .filter(Boolean);
exports.wordsOf = wordsOf;
const wordsRunBy = ({ commands, manifest }) => (0, exports.wordsOf)([...commands, ...scriptsReached(manifest, commands).map(([, run]) => run)]);
exports.wordsRunBy = wordsRunBy;
function isRunBy(path, checks) {
    const name = (0, paths_js_1.baseName)(path);
    if (name === 'package.json')
        return true;
    const isScript = SHELL_SCRIPT.test(path) || (CHECKING_PROGRAM.test(path) && !(0, paths_js_1.isTestCode)(path));
    const word = TASK_FILES.get(name) ?? (isScript ? path : undefined);
    return word !== undefined && (0, exports.wordsRunBy)(checks).includes(word);
}
const isTaskFile = (path) => TASK_FILES.has((0, paths_js_1.baseName)(path));
exports.isTaskFile = isTaskFile;
function linesRunBy(file, checks) {
    if (!file || !isRunBy(file.path, checks))
        return [];
    if ((0, exports.isTaskFile)(file.path))
        return recipesReached((0, lines_js_1.codeOf)(file), (0, exports.wordsRunBy)(checks));
    if ((0, paths_js_1.baseName)(file.path) !== 'package.json')
        return (0, lines_js_1.codeOf)(file);
    return scriptsReached(file.text, checks.commands).map(([name, run]) => {
        const number = (0, lines_js_1.linesOf)(file).find(({ text }) => text.includes(`"${name}":`))?.number ?? 1;
        return { file: file.path, number, indent: 0, text: `"${name}": ${run}` };
    });
}
function scriptsReached(manifest, commands) {
    let scripts = [];
    try {
        scripts = Object.entries(JSON.parse(manifest).scripts ?? {}).map(([name, run]) => [name, String(run)]);
    }
    catch {
    }
    const words = new Set((0, exports.wordsOf)(commands));
    const calls = (name, word) => [word, `pre${word}`, `post${word}`].includes(name);
    for (const word of words) {
        for (const [name, run] of scripts)
            if (calls(name, word))
                for (const next of (0, exports.wordsOf)([run]))
                    words.add(next);
    }
    return scripts.filter(([name]) => [...words].some((word) => calls(name, word)));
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
        for (const word of (0, exports.wordsOf)(blocks.get(target)?.map(({ text }) => text) ?? []))
            reached.add(word);
    }
    return [...reached].flatMap((target) => blocks.get(target) ?? []);
}
