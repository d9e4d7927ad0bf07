"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.describeMissing = void 0;
exports.missingProgram = missingProgram;
exports.uninstalledProgram = uninstalledProgram;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const command_line_js_1 = require("../base/command-line.js");
const locate_js_1 = require("../base/locate.js");
const program_js_1 = require("../base/program.js");
const spelling_js_1 = require("../base/spelling.js");
const manifest_js_1 = require("./manifest.js");
const parts_js_1 = require("./parts.js");
const SHELL_WORDS = /^(cd|echo|exit|export|set|unset|test|true|false|type|if|for|while|until|case|exec|eval|command|source|call|dir|umask|ulimit|time|trap|pushd|hash|read|wait|alias|del|copy|mkdir|rmdir|\.)$/;
const USUAL = ['npm', 'npx', 'pnpm', 'yarn', 'node', 'pytest', 'python3', 'python', 'make', 'cargo', 'go'];
const INSTALLED = ['node_modules', '.pnp.cjs'];
const MAY_INSTALL = /\b(?:install|ci|build|make|venv)\b/;
async function missingProgram(command, folder) {
    const { chainOf } = await (0, command_line_js_1.shellReader)();
    const line = node_path_1.sep === '/' ? command : command.replaceAll(node_path_1.sep, '/');
    for (const [index, { text, first, isPlain }] of chainOf(line).entries()) {
        const name = first?.words[0];
        if (!name || SHELL_WORDS.test(name) || /[$%`~*?[]|^:$/.test(name) || /\bPATH=|\(\)/.test(text))
            return undefined;
        if (index > 0 && name.includes('/'))
            return undefined;
        if (!(0, program_js_1.findProgram)(name, folder))
            return absent(name, folder);
        const missing = isPlain ? missingScript(first.words, folder) : undefined;
        if (missing || !isPlain || MAY_INSTALL.test(text))
            return missing;
    }
    return undefined;
}
async function uninstalledProgram(command, folder) {
    const { dependencies, devDependencies } = (0, manifest_js_1.manifestIn)(folder) ?? {};
    const isInstalled = [folder, (0, locate_js_1.treeOf)(folder)].some((each) => INSTALLED.some((name) => (0, node_fs_1.existsSync)((0, node_path_1.join)(each, name))));
    if (isInstalled || Object.keys({ ...dependencies, ...devDependencies }).length === 0)
        return undefined;
    for (const { text, run, env } of await (0, parts_js_1.partsOf)(command, folder)) {
        if (!env.npm_lifecycle_event || /\b(?:install|ci)\b/.test(text) || run.startsWith('cd '))
            return undefined;
        const missing = await missingProgram(text, folder);
        if (missing?.isFault)
            return missing.name;
    }
    return undefined;
}
const describeMissing = ({ name, likely }, consequence) => `${name} was not found, ${consequence}.${likely ? ` Did you mean ${likely}?` : ''}`;
exports.describeMissing = describeMissing;
function absent(name, folder) {
    if (/[\\/]/.test(name)) {
        const file = (0, node_path_1.resolve)(folder, name);
        const programs = (0, locate_js_1.namesIn)((0, node_path_1.dirname)(file)).filter((each) => (0, program_js_1.findProgram)(`./${each}`, (0, node_path_1.dirname)(file)));
        const sibling = (0, node_fs_1.existsSync)(file) ? undefined : (0, spelling_js_1.nearest)(name.replace(/.*[\\/]/, ''), programs);
        return { name, likely: sibling && name.replace(/[^\\/]*$/, sibling), isFault: sibling !== undefined };
    }
    if ((0, node_fs_1.existsSync)((0, node_path_1.join)(folder, 'node_modules/.bin', name)))
        return { name, likely: `npx ${name}`, isFault: true };
    const own = [`.venv/bin/${name}`, `venv/bin/${name}`, `./${name}`].find((path) => (0, program_js_1.findProgram)(path, folder));
    const usual = USUAL.filter((each) => (0, program_js_1.findProgram)(each, folder));
    return { name, likely: own ?? (0, spelling_js_1.nearest)(name, usual) ?? (0, spelling_js_1.nearest)(name, programsOnPath()), isFault: true };
}
function missingScript(words, folder) {
    const script = /^npm run ([\w:.-]+)$/.exec(words.join(' '))?.[1];
    const manifest = script && (0, manifest_js_1.parseManifest)((0, locate_js_1.textOf)((0, node_path_1.join)(folder, 'package.json')));
    if (!script || !manifest || manifest.scripts?.[script] !== undefined)
        return undefined;
    const likely = (0, spelling_js_1.nearest)(script, Object.keys(manifest.scripts ?? {}));
    return { name: `The script ${script}`, likely: likely && `npm run ${likely}`, isFault: likely !== undefined };
}
function programsOnPath() {
    const names = (process.env.PATH ?? '').split(node_path_1.delimiter).flatMap(program_js_1.programsIn);
    return names.map((name) => name.replace(/\.(?:exe|cmd|bat)$/i, ''));
}
