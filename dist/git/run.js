"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.uncommittedIn = exports.isClean = exports.lineInput = exports.rawPath = exports.readable = exports.pathInput = exports.gitFields = exports.fieldsOf = exports.git = exports.startGit = exports.gitBytes = exports.GitFailure = exports.hooksFolderOf = exports.tryGit = void 0;
exports.gitOutput = gitOutput;
exports.gitNow = gitNow;
const node_child_process_1 = require("node:child_process");
const node_path_1 = require("node:path");
const program_js_1 = require("../base/program.js");
const QUIET = {
    GIT_TERMINAL_PROMPT: '0',
    GIT_OPTIONAL_LOCKS: '0',
    GIT_DIR: undefined,
    GIT_WORK_TREE: undefined,
    GIT_INDEX_FILE: undefined,
};
const tryGit = (args, how) => (0, program_js_1.runProgram)('git', args, { timeout: 600_000, ...how, env: { ...QUIET, ...hooksVariable(how), ...how.env } });
exports.tryGit = tryGit;
function hooksVariable({ hooks = '/dev/null' }) {
    if (hooks === true)
        return {};
    const setting = `'core.hooksPath=${hooks.replaceAll("'", "'\\''")}'`;
    return { GIT_CONFIG_PARAMETERS: [process.env.GIT_CONFIG_PARAMETERS, setting].filter(Boolean).join(' ') };
}
const hooksFolderOf = async (cwd) => (0, node_path_1.resolve)(cwd, await (0, exports.git)(['rev-parse', '--git-path', 'hooks'], { cwd, hooks: true }));
exports.hooksFolderOf = hooksFolderOf;
class GitFailure extends Error {
    cutShort;
    stderr;
    constructor(args, { code, stdout, stderr }) {
        super(`git ${args.find((arg) => /^[a-z][a-z-]*$/.test(arg))} failed: ${stderr || stdout}`);
        this.cutShort = code === null;
        this.stderr = stderr;
    }
}
exports.GitFailure = GitFailure;
async function gitOutput(args, how) {
    const output = await (0, exports.tryGit)(args, how);
    if (output.code !== 0)
        throw new GitFailure(args, output);
    return output;
}
const gitBytes = async (args, how) => (await gitOutput(args, how)).stdout;
exports.gitBytes = gitBytes;
const startGit = (args, { cwd, env }) => (0, node_child_process_1.spawn)((0, program_js_1.fileToSpawn)('git', cwd), args, { cwd, env: { ...process.env, ...QUIET, ...env }, windowsHide: true });
exports.startGit = startGit;
function gitNow(args, cwd) {
    const options = { cwd, env: { ...process.env, ...QUIET }, windowsHide: true, timeout: 60_000 };
    return String((0, node_child_process_1.spawnSync)((0, program_js_1.fileToSpawn)('git', cwd), args, options).stdout ?? '').trimEnd();
}
const git = async (args, how) => (await (0, exports.gitBytes)(args, how)).toString().trimEnd();
exports.git = git;
const fieldsOf = (output) => output.toString('latin1').split('\0').slice(0, -1);
exports.fieldsOf = fieldsOf;
const gitFields = async (args, how) => (0, exports.fieldsOf)(await (0, exports.gitBytes)(args, how));
exports.gitFields = gitFields;
const pathInput = (paths) => Buffer.from(paths.map((path) => `${path}\0`).join(''), 'latin1');
exports.pathInput = pathInput;
const readable = (path) => Buffer.from(path, 'latin1').toString();
exports.readable = readable;
const rawPath = (path) => Buffer.from(path).toString('latin1');
exports.rawPath = rawPath;
const lineInput = (lines) => lines.map((line) => `${line}\n`).join('');
exports.lineInput = lineInput;
const isClean = async (cwd) => (await (0, exports.git)(['status', '--porcelain', '-unormal', '--ignore-submodules=dirty'], { cwd })) === '';
exports.isClean = isClean;
const uncommittedIn = async (cwd) => (await (0, exports.gitFields)(['status', '--porcelain', '-z', '--no-renames', '-uall', '--ignore-submodules=dirty'], { cwd })).map((line) => line.slice(3));
exports.uncommittedIn = uncommittedIn;
