"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.callsAllPackages = exports.UNREAD = void 0;
exports.scriptBehind = scriptBehind;
exports.packageScriptsBehind = packageScriptsBehind;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const tinyglobby_1 = require("tinyglobby");
const locate_js_1 = require("../base/locate.js");
const manifest_js_1 = require("./manifest.js");
exports.UNREAD = { lines: [], canRunApart: false };
const SHELL = /^(?:ba|z|da)?sh$/;
const SHEBANG = /^#!.*\b(?:ba|z|da)?sh\b/;
const LAUNCHER = /(?:gradlew|mvnw)$|\/\.bin\/|env\/bin\/|^\//;
const STRICT_MODE = /^set(?: +-[euxv]*(?:o +(?:pipefail|errexit|nounset|xtrace))?)+$/;
const BUILT_IN = /^(?:set|shopt|source|\.|eval|exec|exit|trap|pushd|popd|declare|alias|wait)$/;
const IN_PACKAGES = /^(?:npm .*(?:--workspaces?|-ws?)\b|pnpm .*(?:-r|--recursive|--filter|-F)\b|yarn workspaces? |(?:\w+ )?(?:turbo|lerna|nx) )/;
const FOR_ALL_PACKAGES = /^(?:--workspaces|-ws|--if-present|-r|--recursive|-A|--all|-p|--parallel|--stream|--silent|--continue)$/;
function scriptBehind([program = '', ...args], folder, shell) {
    const operand = args.find((arg, index) => !arg.startsWith('-') && !/^-\w*o$/.test(args[index - 1] ?? '')) ?? '';
    if (SHELL.test(program) && args.some((arg) => /^-\w*c$/.test(arg)))
        return chainIn(operand, shell);
    if (SHELL.test(program))
        return chainIn(scriptAt(folder, operand), shell);
    if (!program.includes('/') || LAUNCHER.test(program))
        return undefined;
    const text = scriptAt(folder, program);
    return text && (program.endsWith('.sh') || SHEBANG.test(text)) ? chainIn(text, shell) : undefined;
}
function scriptAt(folder, name) {
    const file = (0, node_path_1.resolve)(folder, name);
    return (0, node_fs_1.statSync)(file, { throwIfNoEntry: false })?.isFile() ? (0, locate_js_1.textOf)(file) : '';
}
function chainIn(script, shell) {
    const code = script.replace(/^\s*#.*$/gm, '').replaceAll('\r\n', '\n');
    const links = shell
        .linesOf(code)
        .filter((line) => line.trim() && !STRICT_MODE.test(line.trim()))
        .flatMap(shell.chainOf);
    if (links.length === 0)
        return exports.UNREAD;
    const texts = links.map(({ text }) => text);
    const canRunApart = links.every(({ isPlain, first }) => isPlain && !BUILT_IN.test(first?.words[0] ?? ''));
    return { lines: canRunApart ? [texts.join(' && ')] : texts, canRunApart };
}
function packageScriptsBehind(words, folder) {
    if (!IN_PACKAGES.test(words.join(' ')))
        return [];
    const patterns = workspacesOf(folder).map((pattern) => `${pattern.replace(/\/$/, '')}/package.json`);
    const manifests = (0, tinyglobby_1.globSync)(patterns, { cwd: folder, ignore: '**/node_modules/**', absolute: true }).sort();
    return manifests.flatMap((file) => {
        const path = (0, node_path_1.relative)(folder, (0, node_path_1.join)(file, '..'));
        const { scripts = {} } = (0, manifest_js_1.manifestIn)((0, node_path_1.join)(folder, path)) ?? {};
        return path ? words.filter((word) => Object.hasOwn(scripts, word)).map((script) => ({ path, script })) : [];
    });
}
const callsAllPackages = (words) => words.every((word) => (word.startsWith('-') ? FOR_ALL_PACKAGES.test(word) : !/^(?:workspace|nx)$|#/.test(word)));
exports.callsAllPackages = callsAllPackages;
function workspacesOf(folder) {
    const yaml = require('yaml');
    const listed = yaml.parseDocument((0, locate_js_1.textOf)((0, node_path_1.join)(folder, 'pnpm-workspace.yaml'))).toJS() ?? (0, manifest_js_1.manifestIn)(folder)?.workspaces;
    const patterns = listed?.packages ?? listed;
    return Array.isArray(patterns) ? patterns.map(String) : [];
}
