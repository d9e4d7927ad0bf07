"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.isMakefile = exports.wordsRunBy = void 0;
exports.isRunBy = isRunBy;
exports.linesRunBy = linesRunBy;
const test_files_js_1 = require("../../checks/test-files.js");
const scripts_js_1 = require("../original/scripts.js");
const lines_js_1 = require("./lines.js");
const wordsRunBy = ({ commands, manifest }) => [...commands, ...(0, scripts_js_1.scriptsReached)(manifest, commands).map(([, run]) => run)].flatMap(scripts_js_1.wordsOf);
exports.wordsRunBy = wordsRunBy;
function isRunBy(path, checks) {
    if ((0, test_files_js_1.baseName)(path) === 'package.json')
        return true;
    if ((0, exports.isMakefile)(path))
        return (0, exports.wordsRunBy)(checks).some((word) => scripts_js_1.TASK_FILES.get(word)?.includes((0, test_files_js_1.baseName)(path)));
    return (0, scripts_js_1.mayBeCheck)(path) && !isTestProgram(path) && (0, exports.wordsRunBy)(checks).includes(path);
}
const isMakefile = (path) => /^(?:(?:GNU)?make|just)file$/i.test((0, test_files_js_1.baseName)(path));
exports.isMakefile = isMakefile;
const isTestProgram = (path) => (0, test_files_js_1.isTestCode)(path) && !path.endsWith('sh');
function linesRunBy(file, checks) {
    if (!file || !isRunBy(file.path, checks))
        return [];
    if ((0, exports.isMakefile)(file.path))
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
