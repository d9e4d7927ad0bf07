"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.skipsWorkflows = void 0;
exports.triggeredWorkflows = triggeredWorkflows;
exports.isTriggered = isTriggered;
const yaml_1 = require("yaml");
const branch_js_1 = require("../git/branch.js");
const api_js_1 = require("./api.js");
const error_js_1 = require("./error.js");
const DEFAULT_TYPES = ['opened', 'synchronize', 'reopened'];
const WILDCARDS = { '**/': '(?:.*/)?', '**': '.*', '*': '[^/]*', '?': '?', '+': '+' };
async function triggeredWorkflows(target, commit, events) {
    const files = await (0, branch_js_1.filesInFolder)(target.folder, commit, '.github/workflows', /\.ya?ml$/);
    const triggered = files.filter(({ text }) => events.some((event) => isTriggered(text, event)));
    if (triggered.length === 0)
        return [];
    const disabled = await disabledWorkflows(target);
    return triggered.map(({ path }) => path).filter((path) => !disabled.includes(path));
}
const skipsWorkflows = (commitMessage) => /\[(?:skip ci|ci skip|no ci|skip actions|actions skip)\]|^skip-checks: ?true$/im.test(commitMessage);
exports.skipsWorkflows = skipsWorkflows;
async function disabledWorkflows(target) {
    const workflows = await (0, api_js_1.getAll)(target, '/actions/workflows', 'workflows').catch((0, error_js_1.ifRefused)([403, 404], []));
    return workflows.filter(({ state }) => state.startsWith('disabled')).map(({ path }) => path);
}
function isTriggered(workflow, event) {
    try {
        const filters = triggersOf(workflow).get(event.name);
        return filters !== undefined && passes(filters, event);
    }
    catch {
        return true;
    }
}
function triggersOf(workflow) {
    const on = (0, yaml_1.parse)(workflow, { logLevel: 'error' })?.on ?? [];
    if (typeof on === 'string' || Array.isArray(on))
        return new Map(listOf(on).map((name) => [name, {}]));
    return new Map(Object.entries(on).map(([name, filters]) => [name, filters ?? {}]));
}
function passes(filters, { branch, files, types }) {
    const wantedTypes = listOf(filters.types ?? DEFAULT_TYPES);
    if (types && !types.some((type) => wantedTypes.includes(type)))
        return false;
    const isForTagsOnly = has(filters, 'tags') && !has(filters, 'branches');
    if (isForTagsOnly || !admits(filters, 'branches', branch))
        return false;
    return !has(filters, 'paths') || files.some((file) => admits(filters, 'paths', file));
}
const has = (filters, key) => key in filters || `${key}-ignore` in filters;
function admits(filters, key, name) {
    if (filters[key])
        return matches(listOf(filters[key]), name);
    return !matches(listOf(filters[`${key}-ignore`] ?? []), name);
}
function matches(patterns, name) {
    const last = patterns.findLast((pattern) => regExpOf(pattern.replace(/^!/, '')).test(name));
    return last !== undefined && !last.startsWith('!');
}
function regExpOf(pattern) {
    const source = pattern.replace(/\*\*\/|\*\*|\[[\w-]+\]|\\?./gs, (token) => {
        const isRange = token.length > 2 && token.startsWith('[');
        return WILDCARDS[token] ?? (isRange ? token : token.slice(-1).replace(/\W/, '\\$&'));
    });
    return new RegExp(`^${source}$`, 's');
}
const listOf = (value) => [value].flat().map(String);
