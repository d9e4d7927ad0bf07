"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.OWN_FILES = void 0;
exports.hideOwnFiles = hideOwnFiles;
exports.hideIssuePlans = hideIssuePlans;
exports.isTracked = isTracked;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
const run_js_1 = require("./run.js");
const OWN = ['ralph-loop-*.local.md', 'ralph/', '.npmignore'];
exports.OWN_FILES = OWN.map((pattern) => `**/.claude/${pattern}`);
async function hideOwnFiles(folder) {
    const repository = (0, locate_js_1.repositoryOf)(folder);
    const succeeds = async (...args) => (await (0, run_js_1.tryGit)(args, { cwd: folder }).catch(() => undefined))?.code === 0;
    hideFromPackers(folder);
    if (repository) {
        addLines((0, node_path_1.join)(repository.commonDir, 'info', 'exclude'), exports.OWN_FILES);
        if (await succeeds('check-ignore', '--quiet', '.claude/ralph-loop-x.local.md'))
            return;
        if (await succeeds('ls-files', '--error-unmatch', '.claude/.gitignore'))
            return;
    }
    const file = (0, node_path_1.join)(folder, '.claude', '.gitignore');
    addLines(file, [...((0, locate_js_1.textOf)(file) ? [] : ['/.gitignore']), ...OWN.map((pattern) => `/${pattern}`)]);
}
function hideFromPackers(folder) {
    const file = (0, node_path_1.join)(folder, '.claude', '.npmignore');
    const inherited = (0, node_fs_1.existsSync)(file) ? [] : (0, locate_js_1.textOf)((0, node_path_1.join)(folder, '.claude', '.gitignore')).split(/\r?\n/);
    addLines(file, [...inherited.filter(Boolean), ...OWN.map((pattern) => `/${pattern}`)]);
}
function addLines(file, lines) {
    const present = (0, locate_js_1.textOf)(file).split(/\r?\n/);
    (0, files_js_1.appendLines)(file, lines.filter((line) => !present.includes(line)));
}
function hideIssuePlans(folder) {
    const repository = (0, locate_js_1.repositoryOf)(folder);
    if (repository)
        addLines((0, node_path_1.join)(repository.commonDir, 'info', 'exclude'), ['**/.ralph/issues/']);
}
async function isTracked(folder, path) {
    return ((0, locate_js_1.repositoryOf)(folder) !== undefined && (await (0, run_js_1.git)(['ls-files', '--', path, `:/${path}`], { cwd: folder })) !== '');
}
