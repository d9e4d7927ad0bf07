"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.pathProblem = pathProblem;
exports.isPlanAmongSettings = isPlanAmongSettings;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const GIT = /(^|\/)\.git(\/|$)/i;
const SETTINGS = /(^|\/)(\.(claude|codex|copilot|gemini|opencode|qwen)|\.github\/(copilot|hooks)|\.mcp\.json|opencode\.jsonc?)(\/|$)/i;
const SECRETS = /(^|\/)\.env(\.[^/]*)?$/i;
const PLAN_AMONG_SETTINGS = /(^|\/)\.claude\/(?!ralph)((plans?|tasks|specs)\/.+\.md|[^/]+\.md|prd\.json)$/i;
const MOST_LINKS = 40;
function pathProblem(path, access, folder, from = folder) {
    const outside = `${path} is outside the loop's folder`;
    if (path.startsWith('~'))
        return outside;
    for (const reading of readingsOf(path, from)) {
        const inner = innerPath(reading, folder);
        if (inner === undefined)
            return outside;
        if (GIT.test(inner))
            return `${path} belongs to git`;
        if (access === 'read' && SECRETS.test(inner))
            return `${path} may hold secrets`;
        if (access === 'read')
            continue;
        if (inner === '')
            return `${path} is the loop's whole folder`;
        if (SETTINGS.test(inner))
            return `${path} is among Ralph's records or an agent's settings`;
    }
    return undefined;
}
function isPlanAmongSettings(path, plan, folder) {
    if (!plan)
        return false;
    const inner = innerPath((0, node_path_1.resolve)(folder, plan), folder) ?? '';
    if (!PLAN_AMONG_SETTINGS.test(inner) || GIT.test(inner))
        return false;
    return readingsOf(path, folder).every((reading) => innerPath(reading, folder) === inner);
}
const readingsOf = (path, from) => [
    (0, node_path_1.isAbsolute)(path) ? path : from + node_path_1.sep + path,
    (0, node_path_1.resolve)(from, path),
];
function innerPath(path, folder) {
    try {
        const inner = (0, node_path_1.relative)(followLinks(folder), followLinks(path));
        const names = inner.split(node_path_1.sep);
        return (0, node_path_1.isAbsolute)(inner) || names[0] === '..' ? undefined : names.join('/');
    }
    catch {
        return undefined;
    }
}
function followLinks(path, links = { count: 0 }) {
    let current = (0, node_path_1.parse)(path).root;
    for (const name of path.slice(current.length).split(node_path_1.sep === '/' ? '/' : /[\\/]/)) {
        current = (0, node_path_1.join)(current, name);
        if (!(0, node_fs_1.lstatSync)(current, { throwIfNoEntry: false })?.isSymbolicLink())
            continue;
        if (++links.count > MOST_LINKS)
            throw new Error(`${path} has too many links`);
        const target = (0, node_fs_1.readlinkSync)(current);
        current = followLinks((0, node_path_1.isAbsolute)(target) ? target : (0, node_path_1.dirname)(current) + node_path_1.sep + target, links);
    }
    return current;
}
