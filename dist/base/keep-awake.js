"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.keepAwake = keepAwake;
const node_child_process_1 = require("node:child_process");
const node_os_1 = require("node:os");
const platform_js_1 = require("./platform.js");
function keepAwake() {
    const [program, ...args] = platform_js_1.platform.keepAwakeCommand();
    if (!program)
        return () => { };
    const child = (0, node_child_process_1.spawn)(program, args, { cwd: (0, node_os_1.homedir)(), stdio: ['pipe', 'ignore', 'ignore'], windowsHide: true });
    child.on('error', () => { }).unref();
    child.stdin?.on('error', () => { });
    return () => child.stdin?.destroy();
}
