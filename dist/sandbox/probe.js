"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.obstacleToSandbox = obstacleToSandbox;
exports.probe = probe;
const node_crypto_1 = require("node:crypto");
const node_fs_1 = require("node:fs");
const node_os_1 = require("node:os");
const node_path_1 = require("node:path");
const locate_js_1 = require("../base/locate.js");
const program_js_1 = require("../base/program.js");
const text_js_1 = require("../base/text.js");
const confine_js_1 = require("./confine.js");
const PACKAGES = { bwrap: 'bubblewrap', socat: 'socat', rg: 'ripgrep' };
const SCRIPT = 'cat "$1"; echo written > "$1"; echo "$CANARY"; echo ran > "$TMPDIR/$2" && rm "$TMPDIR/$2" && echo ran';
function obstacleToSandbox(folder) {
    if (process.platform === 'darwin')
        return undefined;
    if (process.platform !== 'linux')
        return 'this system has none. Run Ralph in WSL 2 for one';
    const missing = Object.entries(PACKAGES)
        .filter(([program]) => !(0, program_js_1.findProgram)(program, folder))
        .map(([, name]) => name);
    return missing.length > 0
        ? `it needs three packages, and lacks some. Run: sudo apt install ${missing.join(' ')}`
        : undefined;
}
async function probe(policy, folder) {
    const obstacle = obstacleToSandbox(folder);
    if (obstacle)
        return obstacle;
    const secret = `canary-${(0, node_crypto_1.randomUUID)()}`;
    const canary = (0, node_path_1.join)(isWritable((0, node_os_1.homedir)()) ? (0, node_os_1.homedir)() : (0, node_path_1.join)(policy.own, 'run'), `.ralph-${secret}`);
    (0, node_fs_1.writeFileSync)(canary, secret);
    try {
        const [program = '', ...args] = (0, confine_js_1.confined)(policy, ['/bin/sh', '-c', SCRIPT, 'probe', canary, (0, node_crypto_1.randomUUID)()]);
        const { stdout, stderr } = await (0, program_js_1.runProgram)(program, args, {
            cwd: folder,
            env: { CANARY: secret },
            timeout: 60_000,
        });
        if (stdout.includes(secret) || (0, locate_js_1.textOf)(canary) !== secret)
            return 'a command inside it could reach your home folder';
        return stdout.includes('ran')
            ? undefined
            : `a command could not run inside it (${(0, text_js_1.oneLine)(stderr, 200)}). ${howToMend()}`;
    }
    finally {
        (0, node_fs_1.rmSync)(canary, { force: true });
    }
}
function howToMend() {
    if ((0, locate_js_1.textOf)('/proc/sys/kernel/apparmor_restrict_unprivileged_userns').trim() === '1') {
        return 'Give bwrap an AppArmor profile, or run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0';
    }
    return 'A container forbids one by default, and is a sandbox itself. Elsewhere, allow user namespaces';
}
function isWritable(folder) {
    try {
        (0, node_fs_1.accessSync)(folder, node_fs_1.constants.W_OK);
        return true;
    }
    catch {
        return false;
    }
}
