"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.keepAwake = keepAwake;
exports.keepAwakeWhileActive = keepAwakeWhileActive;
const node_child_process_1 = require("node:child_process");
const node_os_1 = require("node:os");
const platform_js_1 = require("./platform.js");
const WHILE_ACTIVE = 'while kill -0 "$1" && grep -q "^active: true" "$2"; do sleep 3; done';
function keepAwake() {
    const child = start(platform_js_1.platform.keepAwakeCommand(), { stdio: ['pipe', 'ignore', 'ignore'] });
    child?.stdin?.on('error', () => { });
    return () => child?.stdin?.destroy();
}
function keepAwakeWhileActive(host, stateFile) {
    const watcher = ['/bin/sh', '-c', WHILE_ACTIVE, 'ralph-awake', String(host), stateFile];
    start(platform_js_1.platform.keepAwakeCommand(watcher), { stdio: 'ignore', detached: true });
}
function start([program, ...args], options) {
    if (!program)
        return undefined;
    const child = (0, node_child_process_1.spawn)(program, args, { ...options, cwd: (0, node_os_1.homedir)(), windowsHide: true });
    child.on('error', () => { }).unref();
    return child;
}
