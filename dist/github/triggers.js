"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.isTriggered = isTriggered;
const yaml_1 = require("yaml");
const DEFAULT_TYPES = ['opened', 'synchronize', 'reopened'];
const WILDCARDS = { '**/': '(?:.*/)?', '**': '.*', '*': '[^/]*', '?': '?', '+': '+' };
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
