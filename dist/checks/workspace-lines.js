"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.ownerFinder = ownerFinder;
const node_path_1 = require("node:path");
const manifest_js_1 = require("./manifest.js");
const turbo_js_1 = require("./runners/turbo.js");
const FIRST_LINES = [
    /^(?<prefix>(?<owner>\S+) \S+)\$ /,
    /^(?<prefix>(?<owner>\S+)): cache (?:miss|hit|bypass)\b/,
    /^(?<prefix>\[(?<owner>\S+)\]): Process started$/,
];
const KNOWN_PREFIX = /^(?:([\w@/.-]+:test[\w:-]*):|([\w@/.-]+) test[\w:-]*:|([\w.-]+)-\d+ +\|)(?: |$)/;
const HEADING = /^> (@?[^@\s]+)@\S* \S+(?: (.+))?$/;
const MOST_PREFIXES = 1000;
function ownerFinder(folder) {
    const owners = new Map();
    let [previous, headed, turboTask] = [];
    function byPrefix(line) {
        for (const pattern of FIRST_LINES) {
            const { prefix, owner } = pattern.exec(line)?.groups ?? {};
            if (prefix && owner && owners.size < MOST_PREFIXES)
                owners.set(prefix, owner);
        }
        const [whole = '', prefix = ''] = /^(.*?):(?: |$)/.exec(line) ?? [];
        if (owners.has(prefix))
            return { owner: owners.get(prefix), text: line.slice(whole.length) };
        const known = KNOWN_PREFIX.exec(line);
        return known ? { owner: known[1] ?? known[2] ?? known[3], text: line.slice(known[0].length) } : undefined;
    }
    function byHeading(line) {
        if (turbo_js_1.TURBO_START.test(line))
            turboTask = /^(?:::group::)?(\S+:\S+)$/.exec(previous ?? '')?.[1];
        const [, name, path] = HEADING.exec(line) ?? [];
        if (name)
            headed = packageOf(folder, name, path);
        previous = line;
        return { owner: turboTask ?? headed, text: line };
    }
    return (line) => byPrefix(line) ?? byHeading(line);
}
function packageOf(folder, name, path = '') {
    if (path === folder || name === (0, manifest_js_1.manifestIn)(folder)?.name)
        return undefined;
    return (0, node_path_1.isAbsolute)(path) && path.startsWith(folder + node_path_1.sep) ? path.slice(folder.length + 1) : name;
}
