"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.scriptBehind = scriptBehind;
exports.recipesBehind = recipesBehind;
exports.packageScriptsBehind = packageScriptsBehind;
const node_path_1 = require("node:path");
const tinyglobby_1 = require("tinyglobby");
const locate_js_1 = require("../base/locate.js");
const manifest_js_1 = require("./manifest.js");
const SHELL = /^(?:ba|z|da)?sh$/;
const SHEBANG = /^#!.*\b(?:ba|z|da)?sh\b/;
const LAUNCHER = /(?:gradlew|mvnw)$|\/\.bin\/|env\/bin\/|^\//;
const NOT_PLAIN = /[$`;|]| #|\(\)|<<|^\s*(?:if|for|while|case|exit|exec|trap)\b/m;
const IN_EACH_PACKAGE = /^(?:npm .*(?:--workspaces?|-ws?)\b|pnpm .*(?:-r|--recursive|--filter|-F)\b|yarn workspaces? |(?:\w+ )?(?:turbo|lerna|nx) )/;
function scriptBehind([program = '', ...args], folder, shell) {
    const operand = args.find((arg) => !arg.startsWith('-')) ?? '';
    if (SHELL.test(program) && args.some((arg) => /^-\w*c$/.test(arg)))
        return chainIn(operand, shell);
    if (SHELL.test(program))
        return chainIn((0, locate_js_1.textOf)((0, node_path_1.resolve)(folder, operand)), shell);
    const text = program.includes('/') && !LAUNCHER.test(program) ? (0, locate_js_1.textOf)((0, node_path_1.resolve)(folder, program)) : '';
    return program.endsWith('.sh') || SHEBANG.test(text) ? chainIn(text, shell) : undefined;
}
function chainIn(script, shell) {
    const code = script.replace(/^\s*#.*$/gm, '').replaceAll('\r\n', '\n');
    const lines = shell
        .linesOf(code)
        .map((line) => line.trim())
        .filter((line) => line && !/^set [-+]/.test(line));
    if (lines.length === 0)
        return undefined;
    const isPlain = !NOT_PLAIN.test(code);
    return { lines: isPlain ? [lines.join(' && ')] : lines, isPlain };
}
function recipesBehind([program, ...args], folder) {
    const makefile = program === 'make' && (0, locate_js_1.textOf)((0, node_path_1.join)(folder, 'Makefile')).replace(/\\\r?\n\s*/g, ' ');
    if (!makefile || args.some((arg) => /^-[Cf]|^--(?:dir|file)/.test(arg)))
        return undefined;
    const rules = [...makefile.matchAll(/^([\w./ -]+)::?(?!=)([^#=\n]*).*\n?((?:(?:\t.*|#.*|\r?)\n|\t.*$)*)/gm)].map(([, targets = '', needs = '', recipe = '']) => ({ targets: wordsOf(targets), needs: wordsOf(needs), recipe }));
    const seen = new Set();
    let isPlain = args.every((arg) => /^\w[\w./-]*$/.test(arg)) && !/^(?:export|-?include|SHELL|\.ONESHELL|ifn?)/m.test(makefile);
    function linesOf(target) {
        if (seen.has(target))
            return [];
        seen.add(target);
        const own = rules.filter(({ targets }) => targets.includes(target));
        if (own.length === 0 || /[./]/.test(target))
            isPlain = false;
        const recipe = own.flatMap(({ recipe }) => recipe.match(/(?<=^\t).*\S/gm) ?? []);
        return [...own.flatMap(({ needs }) => needs).flatMap(linesOf), ...recipe.filter((line) => !/^@?#/.test(line))];
    }
    const named = args.filter((arg) => !/^-|=/.test(arg));
    const first = rules.flatMap(({ targets }) => targets).find((target) => !target.startsWith('.')) ?? '';
    const lines = (named.length > 0 ? named : [first]).flatMap(linesOf);
    if (lines.length === 0)
        return undefined;
    return {
        lines: lines.map((line) => line.replace(/^[@+-]+/, '')),
        isPlain: isPlain && !lines.some((line) => /\$|^@?-/.test(line)),
    };
}
function packageScriptsBehind(words, folder) {
    if (!IN_EACH_PACKAGE.test(words.join(' ')))
        return [];
    const patterns = workspacesOf(folder).map((pattern) => `${pattern.replace(/\/$/, '')}/package.json`);
    const manifests = (0, tinyglobby_1.globSync)(patterns, { cwd: folder, ignore: '**/node_modules/**', absolute: true }).sort();
    return manifests.flatMap((file) => {
        const path = (0, node_path_1.relative)(folder, (0, node_path_1.join)(file, '..'));
        const { scripts = {} } = (0, manifest_js_1.manifestIn)((0, node_path_1.join)(folder, path)) ?? {};
        return path ? words.filter((word) => Object.hasOwn(scripts, word)).map((script) => ({ path, script })) : [];
    });
}
function workspacesOf(folder) {
    const yaml = require('yaml');
    const listed = yaml.parseDocument((0, locate_js_1.textOf)((0, node_path_1.join)(folder, 'pnpm-workspace.yaml'))).toJS() ?? (0, manifest_js_1.manifestIn)(folder)?.workspaces;
    const patterns = listed?.packages ?? listed;
    return Array.isArray(patterns) ? patterns.map(String) : [];
}
const wordsOf = (text) => text.match(/[^\s|]+/g) ?? [];
