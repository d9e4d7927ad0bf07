"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.runConfined = runConfined;
const node_child_process_1 = require("node:child_process");
const node_events_1 = require("node:events");
const node_fs_1 = require("node:fs");
const node_os_1 = require("node:os");
const node_path_1 = require("node:path");
const errors_js_1 = require("../base/errors.js");
const platform_js_1 = require("../base/platform.js");
const confine_js_1 = require("./confine.js");
const policy_js_1 = require("./policy.js");
async function runConfined(policy, words) {
    const cwd = process.cwd();
    const env = Object.fromEntries(Object.entries(process.env).filter(([name, value]) => (0, policy_js_1.letsThrough)(policy, name, value)));
    const run = (0, node_fs_1.mkdtempSync)((0, node_path_1.join)(policy.own, 'run', 'r'));
    const [sockets, tmp] = [(0, node_path_1.join)(run, 's'), (0, node_path_1.join)(policy.own, 'tmp')];
    for (const folder of [sockets, (0, node_path_1.join)(run, 'empty')])
        (0, node_fs_1.mkdirSync)(folder);
    process.chdir((0, node_path_1.join)(run, 'empty'));
    Object.assign(process.env, { TMPDIR: sockets, CLAUDE_CODE_TMPDIR: tmp });
    const mark = (0, node_path_1.join)(tmp, `${(0, node_path_1.basename)(run)}.started`);
    try {
        const { SandboxManager } = await import('@anthropic-ai/sandbox-runtime');
        await SandboxManager.initialize((0, policy_js_1.rulesOf)({ ...policy, readable: [...policy.readable, sockets] }));
        const script = `${(0, confine_js_1.relaysFor)(policy)}: > ${platform_js_1.platform.quote(mark)}; exec ${(0, confine_js_1.asShellLine)(words)}`;
        const [program = '', ...args] = (await SandboxManager.wrapWithSandboxArgv(script)).argv;
        const child = (0, node_child_process_1.spawn)(program, args, { cwd, env: { ...env, ...policy.env }, stdio: 'inherit' });
        const [code, signal] = (await (0, node_events_1.once)(child, 'exit'));
        const refusals = SandboxManager.getSandboxViolationStore()
            .getViolations()
            .map(({ line }) => line);
        for (const line of new Set(refusals))
            console.error(`sandbox: ${line}`);
        await SandboxManager.reset();
        if (!(0, node_fs_1.existsSync)(mark))
            throw new Error(`its program exited with ${code ?? signal}`);
        return code ?? 128 + node_os_1.constants.signals[signal];
    }
    catch (error) {
        console.error(`${confine_js_1.NOT_STARTED.text}: ${(0, errors_js_1.messageOf)(error)}`);
        return confine_js_1.NOT_STARTED.code;
    }
    finally {
        for (const path of [run, mark, ...policy.forbidden])
            (0, node_fs_1.rmSync)(path, { recursive: true, force: true });
    }
}
