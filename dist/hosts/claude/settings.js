"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.settingsFor = settingsFor;
exports.settingsIn = settingsIn;
exports.clashesIn = clashesIn;
const node_fs_1 = require("node:fs");
const node_os_1 = require("node:os");
const node_path_1 = require("node:path");
const errors_js_1 = require("../../base/errors.js");
const files_js_1 = require("../../base/files.js");
const locate_js_1 = require("../../base/locate.js");
const arguments_js_1 = require("../arguments.js");
function settingsFor(folder) {
    const home = process.env.CLAUDE_CONFIG_DIR ?? (0, node_path_1.join)((0, node_os_1.homedir)(), '.claude');
    const project = ['settings.json', 'settings.local.json'].map((name) => (0, node_path_1.join)(folder, '.claude', name));
    return [(0, node_path_1.join)(home, 'settings.json'), ...project].map((file) => {
        try {
            return { file, values: { ...JSON.parse((0, locate_js_1.textOf)(file)) } };
        }
        catch {
            return { file, values: {} };
        }
    });
}
function settingsIn(args, folder) {
    const given = (0, arguments_js_1.valuesOf)(args, ['--settings']).at(-1);
    if (given === undefined)
        return {};
    try {
        const json = given.trimStart().startsWith('{') ? given : (0, files_js_1.decode)((0, node_fs_1.readFileSync)((0, node_path_1.resolve)(folder, given)));
        return { ...JSON.parse(json.trim() || '{}') };
    }
    catch (error) {
        throw new errors_js_1.Refusal(`--settings expects JSON or a JSON file, but it could not be read: ${(0, errors_js_1.messageOf)(error)}`);
    }
}
function clashesIn(folder) {
    const enabled = Object.assign({}, ...settingsFor(folder).map(({ values }) => values.enabledPlugins));
    const plugins = Object.keys(enabled).filter((name) => enabled[name] && /ralph/i.test(name) && name !== 'ralph-wiggum@ralph-wiggum');
    const signs = [
        ...plugins,
        ...((0, node_fs_1.existsSync)((0, node_path_1.join)(folder, '.claude', 'ralph-loop.local.md')) ? ['.claude/ralph-loop.local.md'] : []),
    ];
    if (signs.length === 0)
        return [];
    return [
        `Another Ralph plugin is here (${signs.join(', ')}), and its commands have the same names. Disable it in /plugin, or type ours as /ralph-wiggum:ralph-loop.`,
    ];
}
