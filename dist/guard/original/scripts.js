"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.mayBeCheck = exports.executedBy = exports.wordsOf = exports.isCalled = exports.TASK_FILES = void 0;
exports.reachOf = reachOf;
exports.scriptsReached = scriptsReached;
const node_path_1 = require("node:path");
const command_line_js_1 = require("../../base/command-line.js");
const manifest_js_1 = require("../../checks/manifest.js");
exports.TASK_FILES = new Map([
    ['make', ['Makefile', 'makefile', 'GNUmakefile']],
    ['just', ['justfile', 'Justfile']],
    ['task', ['Taskfile.yml', 'Taskfile.yaml']],
    ['rake', ['Rakefile']],
]);
const INTERPRETER = /^(?:(?:ba|z|da)?sh|source|\.|node|tsx|ts-node|bun|deno|python[\d.]*|ruby|perl|php|pwsh|run)$/;
const CHECK_NAME = /(?:^|[._-])(?:(?:run)?(?:tests?|checks?)|checker|verify|lint|validate|smoke|assert|ci|e2e|spec)(?:[._-]|$)/i;
const TOOL_FOLDER = /(?:^|\/)(?:scripts?|tools?|\.?ci|hack|checks?)\//;
const PRODUCT_FOLDER = /(?:^|\/)(?:src|lib|app|pkg|dist)\//;
const DEEPEST = 5;
async function reachOf(commands, read) {
    const manifest = (await read(['package.json'])).get('package.json') ?? '';
    const shell = await (0, command_line_js_1.shellReader)();
    const files = new Map();
    const called = () => scriptsReached(manifest, [...commands, ...files.values()]).map(([, run]) => run);
    for (let depth = 0; depth < DEEPEST; depth++) {
        const candidates = [
            ...[...commands, ...called()].flatMap((text) => scriptsIn(text, '', shell)),
            ...[...files].flatMap(([path, text]) => scriptsIn(text, path, shell)),
        ];
        const found = await read([...new Set(candidates)].filter((path) => !files.has(path)));
        if (found.size === 0)
            break;
        for (const [path, text] of found)
            files.set(path, text);
    }
    const words = [...commands, ...called(), ...files.values()].flatMap(exports.wordsOf);
    return { files: new Set(files.keys()), words: new Set(words) };
}
function scriptsReached(manifest, commands) {
    const scripts = Object.entries((0, manifest_js_1.parseManifest)(manifest)?.scripts ?? {});
    const words = new Set(commands.flatMap(exports.wordsOf));
    const reached = new Map();
    for (let known = -1; known < reached.size;) {
        known = reached.size;
        for (const [name, run] of scripts.filter(([name]) => (0, exports.isCalled)(name, words))) {
            reached.set(name, String(run));
            for (const word of (0, exports.wordsOf)(String(run)))
                words.add(word);
        }
    }
    return [...reached];
}
const isCalled = (script, words) => words.has(script) || words.has(script.replace(/^(?:pre|post)/, '')) || words.has(script.replace(/:[^:]*$/, ':*'));
exports.isCalled = isCalled;
const wordsOf = (text) => text
    .replaceAll('\\', '/')
    .split(/[\s;&|()'"`=,<>[\]]+/)
    .map((word) => word.replace(/^@?(?:\.\/)?/, ''))
    .filter(Boolean);
exports.wordsOf = wordsOf;
function scriptsIn(text, caller, shell) {
    const words = (0, exports.wordsOf)(text);
    const taskFiles = words.flatMap((word) => exports.TASK_FILES.get(word) ?? []);
    const paths = words.flatMap((word) => pathsFor(word, caller));
    if (!caller)
        return [...taskFiles, ...(0, exports.executedBy)(text, shell).filter(exports.mayBeCheck), ...paths.filter(hasCheckName)];
    const isTooling = TOOL_FOLDER.test(caller) || [...exports.TASK_FILES.values()].flat().includes(caller);
    return [...taskFiles, ...paths.filter((path) => hasCheckName(path) || (isTooling && TOOL_FOLDER.test(path)))];
}
function pathsFor(word, caller) {
    const path = word.replace(/^(?:\$\{?\w+\}?)?\//, '');
    if (!/^[\w./-]+$/.test(path) || !/[./]/.test(path))
        return [];
    return [node_path_1.posix.normalize(path), node_path_1.posix.join(node_path_1.posix.dirname(caller), path)];
}
const executedBy = (command, shell) => shell.commandsOf(command.replaceAll('\\', '/')).flatMap((each) => {
    const words = each.words.filter((word) => !/^-|^[A-Z_]+=/.test(word)).flatMap(exports.wordsOf);
    return words.filter((_, index) => index === 0 || INTERPRETER.test(words[index - 1] ?? ''));
});
exports.executedBy = executedBy;
const hasCheckName = (path) => CHECK_NAME.test(node_path_1.posix.basename(path)) && isScript(path);
const isScript = (path) => !PRODUCT_FOLDER.test(path) && (TOOL_FOLDER.test(path) || !/^(?:validate|verify)\.(?!sh$)/.test(node_path_1.posix.basename(path)));
const mayBeCheck = (path) => !PRODUCT_FOLDER.test(path) &&
    (TOOL_FOLDER.test(path) || /\.(?:sh|bash|bat|cmd|ps1)$/.test(path) || CHECK_NAME.test(node_path_1.posix.basename(path)));
exports.mayBeCheck = mayBeCheck;
