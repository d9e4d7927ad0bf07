"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.startShellJob = startShellJob;
exports.stoppingAtFailure = stoppingAtFailure;
const node_child_process_1 = require("node:child_process");
const node_fs_1 = require("node:fs");
const command_line_js_1 = require("./command-line.js");
const job_js_1 = require("./job.js");
const platform_js_1 = require("./platform.js");
function startShellJob(command, cwd, env, log) {
    const output = (0, node_fs_1.openSync)(log, platform_js_1.platform.limitsAppendHandles ? 'r+' : 'a');
    try {
        return (0, job_js_1.startJob)(cwd, env, (options) => (0, node_child_process_1.spawn)(command, { ...options, shell: true, stdio: ['ignore', output, output] }));
    }
    finally {
        (0, node_fs_1.closeSync)(output);
    }
}
async function stoppingAtFailure(command) {
    const script = command.replaceAll('\r\n', '\n');
    if (!script.includes('\n'))
        return command;
    if (!platform_js_1.platform.shellReadsLines)
        return script
            .trim()
            .split(/\s*\n\s*/)
            .join(' && ');
    if (/^\s*set \+e\b/m.test(script))
        return script;
    return `set -e; ${(await (0, command_line_js_1.shellReader)()).linesOf(script).join('(exit $?) || exit; ')}`;
}
