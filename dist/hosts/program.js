"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.askHost = askHost;
exports.locate = locate;
exports.environmentOf = environmentOf;
const cross_spawn_1 = __importDefault(require("cross-spawn"));
const errors_js_1 = require("../base/errors.js");
const job_js_1 = require("../base/job.js");
const program_js_1 = require("../base/program.js");
function askHost(program, command) {
    const { cwd, env } = (0, job_js_1.jobOptions)(command.folder, environmentOf(program, command));
    const options = { cwd, env, encoding: 'utf8', timeout: 30_000, windowsHide: true };
    const { stdout, stderr } = cross_spawn_1.default.sync(locate(program, command.folder), command.args, options);
    return { stdout: stdout ?? '', stderr: stderr ?? '' };
}
function locate({ label, command, override, install }, folder) {
    const chosen = override && process.env[override];
    const file = chosen ? (0, program_js_1.findProgram)(chosen, process.cwd()) : (0, program_js_1.findProgram)(command, folder);
    if (file)
        return file;
    if (chosen)
        throw new errors_js_1.Refusal(`${override} is ${chosen}, which is not a program. Correct it.`);
    if (!override)
        throw new errors_js_1.Refusal(`${command} is not a program, or is not on the PATH. Correct the command.`);
    throw new errors_js_1.Refusal(`${label} is not on the PATH. Install it (${install}), or set ${override}.`);
}
function environmentOf({ inherited }, { env }) {
    const unwanted = Object.keys(process.env).filter((name) => inherited.test(name));
    const removed = Object.fromEntries(unwanted.map((name) => [name, undefined]));
    return { ...removed, ...env };
}
