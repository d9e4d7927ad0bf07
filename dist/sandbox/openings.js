"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.asOpenFlag = void 0;
exports.openingsFor = openingsFor;
exports.hiddenPathsIn = hiddenPathsIn;
const node_fs_1 = require("node:fs");
const node_os_1 = require("node:os");
const files_js_1 = require("../base/files.js");
const platform_js_1 = require("../base/platform.js");
const confine_js_1 = require("./confine.js");
const policy_js_1 = require("./policy.js");
const MOST_NAMED = 6;
function openingsFor(loop, text) {
    const policy = (0, policy_js_1.policyOf)(loop);
    const hosts = (0, confine_js_1.refusedHostsIn)(text).map((host) => `host:${host}`);
    const ports = [...text.matchAll(/(?:127\.0\.0\.1|localhost|::1)\W{0,3}(?:port )?(\d{2,5})\b/g)];
    const words = new Set(text.match(/\w+/g));
    const variables = Object.entries(process.env).filter(([name, value]) => words.has(name) && name.length > 2 && !(0, policy_js_1.letsThrough)(policy, name, value));
    const openings = [
        ...hosts,
        ...ports.map(([, port]) => `port:${port}`),
        ...variables.map(([name]) => `env:${name}`),
        ...hiddenPathsIn(loop, text),
    ];
    return [...new Set(openings)].slice(0, MOST_NAMED);
}
function hiddenPathsIn(loop, text) {
    const policy = (0, policy_js_1.policyOf)(loop);
    if (!policy)
        return [];
    const isReached = (path) => [...policy.readable, ...policy.writable, policy.own].some((each) => (0, files_js_1.isWithin)(each, path) || (0, files_js_1.isWithin)(path, each));
    const paths = text.replace(/~(?=\/)|\$HOME\b|\$\{HOME\}/g, (0, node_os_1.homedir)()).match(/\/[\w.@+/-]+/g) ?? [];
    return [...new Set(paths)]
        .filter((path) => !isReached(path) && policy.hidden.some((each) => (0, files_js_1.isWithin)(each, path)) && (0, node_fs_1.existsSync)(path))
        .map((path) => `${(0, node_fs_1.statSync)(path).ctimeMs > Date.parse(loop.started_at) ? 'write' : 'read'}:${path}`);
}
const asOpenFlag = (opening) => `--open ${/^[\w:./@+-]+$/.test(opening) ? opening : platform_js_1.platform.quote(opening)}`;
exports.asOpenFlag = asOpenFlag;
