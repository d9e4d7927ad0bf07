"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.isOlder = exports.OLDEST = void 0;
exports.versionOf = versionOf;
const program_js_1 = require("./program.js");
exports.OLDEST = { git: '2.24', gh: '2.23' };
async function versionOf(program, cwd) {
    const { stdout } = await (0, program_js_1.runProgram)(program, ['--version'], { cwd, timeout: 30_000 });
    return /version (\d+(?:\.\d+)+)/.exec(stdout.toString())?.[1];
}
const isOlder = (version, than) => version !== undefined && version.localeCompare(than, 'en', { numeric: true }) < 0;
exports.isOlder = isOlder;
