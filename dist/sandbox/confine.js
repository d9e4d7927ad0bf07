"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.refusedHostsIn = exports.asShellLine = exports.NOT_STARTED = void 0;
exports.confined = confined;
exports.relaysFor = relaysFor;
exports.confinedHooks = confinedHooks;
exports.describePolicy = describePolicy;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const install_js_1 = require("../base/install.js");
const locate_js_1 = require("../base/locate.js");
const platform_js_1 = require("../base/platform.js");
const program_js_1 = require("../base/program.js");
const text_js_1 = require("../base/text.js");
exports.NOT_STARTED = { code: 213, text: 'The sandbox could not start' };
function confined(policy, words) {
    return policy ? [process.execPath, (0, node_path_1.join)(install_js_1.ROOT, 'dist/bin/sandboxed.js'), JSON.stringify(policy), ...words] : words;
}
const asShellLine = (words) => words.map(platform_js_1.platform.quote).join(' ');
exports.asShellLine = asShellLine;
function relaysFor({ ports }) {
    if (process.platform !== 'linux' || ports.length === 0)
        return '';
    const relays = [...new Set(ports)].map((port) => {
        const listening = `:${port.toString(16).toUpperCase().padStart(4, '0')} 00000000:0000 0A`;
        return [
            `socat TCP-LISTEN:${port},bind=127.0.0.1,fork,reuseaddr "PROXY:127.0.0.1:127.0.0.1:${port},proxyport=\${HTTP_PROXY##*:},proxyauth=$login" </dev/null >/dev/null 2>&1 &`,
            `for _ in {1..200}; do grep -q '${listening}' /proc/net/tcp && break; sleep 0.01; done`,
        ].join('\n');
    });
    const login = `login=\${HTTP_PROXY#*//}; login=\${login%@*}; printf -v login %b "\${login//%/\\\\x}"`;
    const isFirstInside = '[ -n "$SANDBOX_RUNTIME" ] && [ -n "$HTTP_PROXY" ] && [ -z "$RALPH_RELAYS" ]';
    return [`if ${isFirstInside}; then`, 'export RALPH_RELAYS=1', '(', login, ...relays, ')', 'fi', ''].join('\n');
}
function confinedHooks(policy, hooks) {
    const folder = (0, node_fs_1.mkdtempSync)((0, node_path_1.join)(policy.own, 'run', 'hooks-'));
    const variables = [
        'GIT_DIR',
        'GIT_INDEX_FILE',
        'GIT_PREFIX',
        'GIT_EDITOR',
        'GIT_AUTHOR_NAME',
        'GIT_AUTHOR_EMAIL',
        'GIT_AUTHOR_DATE',
    ];
    const ofHooks = { ...policy, readable: [...policy.readable, hooks], variables: [...policy.variables, ...variables] };
    for (const name of (0, locate_js_1.namesIn)(hooks).filter((each) => /^[a-z-]+$/.test(each) && (0, program_js_1.findProgram)(`./${each}`, hooks))) {
        const line = (0, exports.asShellLine)(confined(ofHooks, [(0, node_path_1.join)(hooks, name)]));
        (0, node_fs_1.writeFileSync)((0, node_path_1.join)(folder, name), `#!/bin/sh\nexec ${line} "$@"\n`, { mode: 0o700 });
    }
    return folder;
}
const refusedHostsIn = (output) => [...output.matchAll(/deny network-outbound ([\w.-]+):(\d+)/g)].map(([, host = '', port]) => port === '443' || port === '80' ? host : `${host}:${port}`);
exports.refusedHostsIn = refusedHostsIn;
function describePolicy({ hosts, ports, readOnly, writable }, folder) {
    const reached = [
        ...hosts.filter((host) => !/^(?:localhost|127\.0\.0\.1):/.test(host)),
        ...new Set(ports.map((port) => `localhost:${port}`)),
    ];
    const network = reached.length > 0 ? `Of the network it reaches only ${(0, text_js_1.firstFew)(reached, 8).join(', ')}.` : 'It has no network.';
    const gitFolder = (0, locate_js_1.repositoryOf)(folder)?.commonDir ?? '';
    const git = readOnly.includes(gitFolder) && !writable.includes(gitFolder)
        ? ' The git folder is read-only: git status, diff and log work, but add, commit, stash and checkout do not.'
        : '';
    return `You may run any command. It runs in a sandbox, which hides the home folder and lets it write only in the project and $TMPDIR. ${network}${git}`;
}
