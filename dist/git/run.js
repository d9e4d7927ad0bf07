"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.uncommittedIn = exports.isClean = exports.onDisk = exports.readable = exports.pathInput = exports.gitFields = exports.fieldsOf = exports.git = exports.tryGit = void 0;
exports.gitBytes = gitBytes;
exports.headOf = headOf;
const program_js_1 = require("../base/program.js");
const QUIET = {
    GIT_TERMINAL_PROMPT: '0',
    GIT_OPTIONAL_LOCKS: '0',
    GIT_DIR: undefined,
    GIT_WORK_TREE: undefined,
    GIT_INDEX_FILE: undefined,
};
const tryGit = (args, how) => (0, program_js_1.runProgram)('git', args, { timeout: 600_000, ...how, env: { ...QUIET, ...how.env } });
exports.tryGit = tryGit;
async function gitBytes(args, how) {
    const { code, stdout, stderr } = await (0, exports.tryGit)(args, how);
    if (code !== 0)
        throw new Error(`git ${args.find((arg) => /^[a-z-]+$/.test(arg) && arg[0] !== '-')} failed: ${stderr || stdout}`);
    return stdout;
}
const git = async (args, how) => (await gitBytes(args, how)).toString().trimEnd();
exports.git = git;
const fieldsOf = (output) => output.toString('latin1').split('\0').slice(0, -1);
exports.fieldsOf = fieldsOf;
const gitFields = async (args, how) => (0, exports.fieldsOf)(await gitBytes(args, how));
exports.gitFields = gitFields;
const pathInput = (paths) => Buffer.from(paths.map((path) => `${path}\0`).join(''), 'latin1');
exports.pathInput = pathInput;
const readable = (path) => Buffer.from(path, 'latin1').toString();
exports.readable = readable;
const onDisk = (top, path) => Buffer.concat([Buffer.from(`${top}/`), Buffer.from(path, 'latin1')]);
exports.onDisk = onDisk;
async function headOf(cwd) {
    const { code, stdout } = await (0, exports.tryGit)(['rev-parse', '--verify', '--quiet', 'HEAD'], { cwd });
    return code === 0 ? stdout.toString().trim() : null;
}
const isClean = async (cwd) => (await (0, exports.git)(['status', '--porcelain', '-unormal'], { cwd })) === '';
exports.isClean = isClean;
const uncommittedIn = async (cwd) => (await (0, exports.gitFields)(['status', '--porcelain', '-z', '--no-renames', '-uall'], { cwd })).map((line) => line.slice(3));
exports.uncommittedIn = uncommittedIn;
