"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.windows = void 0;
const node_path_1 = require("node:path");
const processor_clock_js_1 = require("./processor-clock.js");
exports.windows = {
    hasProcessGroups: false,
    hasFileModes: false,
    shellReplacesItself: false,
    shellReadsLines: false,
    hasPowerShellTool: true,
    codexSandboxNeedsSetup: true,
    searchesWorkingFolder: true,
    limitsAppendHandles: true,
    busyFileCodes: ['EPERM', 'EACCES', 'EBUSY'],
    statusOf: () => undefined,
    listProcesses: () => [],
    processesWith: () => [],
    kill,
    awakeClock: processor_clock_js_1.processorClock,
    programFiles,
    quote,
    notifyCommand: () => [],
    keepAwakeCommand,
};
function kill(pid) {
    const { spawnSync } = require('node:child_process');
    const taskkill = systemProgram('taskkill.exe');
    spawnSync(taskkill, ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore', windowsHide: true, timeout: 30_000 });
    try {
        process.kill(pid, 'SIGKILL');
    }
    catch {
    }
}
function keepAwakeCommand(during) {
    if (during)
        return [];
    const script = [
        `$api = '[DllImport("kernel32.dll")] public static extern int SetThreadExecutionState(int flags);'`,
        '(Add-Type -MemberDefinition $api -Name Power -Namespace Ralph -PassThru)::SetThreadExecutionState(0x80000001)',
        '[Console]::In.ReadToEnd()',
    ].join('; ');
    return [
        systemProgram('WindowsPowerShell\\v1.0\\powershell.exe'),
        '-NoProfile',
        '-NonInteractive',
        '-Command',
        script,
    ];
}
const systemProgram = (name) => (0, node_path_1.join)(process.env.SystemRoot ?? 'C:\\Windows', 'System32', name);
function programFiles(name, cwd) {
    const endings = (process.env.PATHEXT ?? '.COM;.EXE;.BAT;.CMD').toLowerCase().split(';').filter(Boolean);
    const hasEnding = endings.some((ending) => name.toLowerCase().endsWith(ending));
    const names = hasEnding ? [name] : endings.map((ending) => name + ending);
    const folders = /[\\/]/.test(name) ? [cwd] : foldersOnPath();
    return folders.flatMap((folder) => names.map((each) => (0, node_path_1.resolve)(folder, each)));
}
function foldersOnPath() {
    const entries = (process.env.PATH ?? '').split(';');
    return entries.map((entry) => entry.replaceAll('"', '')).filter((entry) => (0, node_path_1.isAbsolute)(entry));
}
function quote(argument) {
    if (/^[\w+=:./\\-]+$/.test(argument))
        return argument;
    return `"${argument.replace(/(\\*)("|$)/g, (_, slashes, mark) => slashes + slashes + (mark && '\\"'))}"`;
}
