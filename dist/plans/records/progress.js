"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.progressOf = progressOf;
exports.progressWithin = progressWithin;
exports.markersOf = markersOf;
const errors_js_1 = require("../../base/errors.js");
const text_js_1 = require("../../base/text.js");
const values_js_1 = require("../../loop/values.js");
const status_js_1 = require("../status.js");
const entries_js_1 = require("./entries.js");
const SOUNDS_LIKE_PROGRESS = /done|complet|finish|pass(?:e|ing|$)|status|implemented|verified|tested|built|shipped|merged|fixed|working|works|approved|accepted|delivered|checked|closed|resolved/i;
function progressOf(fields, where) {
    const [flag, status] = [decidingFlagOf(fields), statusOf(fields)];
    const optional = fields.optional === true ||
        fields.skip === true ||
        fields.skipped === true ||
        fields.required === false ||
        (0, status_js_1.stateOf)(status) === 'dropped';
    if (!flag)
        return { done: status !== '' && (0, status_js_1.knownStateOf)(status, where) === 'done', optional };
    const value = fields[flag];
    const done = truthOf(value);
    const state = done === undefined ? (0, status_js_1.stateOf)(String(value)) : undefined;
    if (done === undefined && !state)
        throw new errors_js_1.Refusal(`${flag} of ${where} must be true or false, but is ${(0, text_js_1.oneLine)(JSON.stringify(value), 60)}.`);
    return { done: done ?? state === 'done', optional: optional || state === 'dropped' };
}
function progressWithin({ fields, holders = [] }, where) {
    const { done, optional } = progressOf(fields, where);
    const states = holders.map((holder) => (0, status_js_1.stateOf)(statusOf(holder)));
    return {
        done: (0, entries_js_1.hasProgress)(fields) ? done : states.includes('done'),
        optional: optional || states.includes('dropped'),
    };
}
function markersOf(tasks, defaultFlag) {
    const words = (0, status_js_1.wordsOf)(tasks.map(statusOf));
    function ownMarker(fields) {
        const flag = decidingFlagOf(fields);
        if (flag)
            return { key: flag, done: true, open: false };
        const key = (0, entries_js_1.statusKeyOf)(fields);
        return key ? { key, ...words } : undefined;
    }
    const example = tasks.find(ownMarker);
    if (!example)
        tasks.forEach(refuseUnknownMarker);
    const usual = (example && ownMarker(example)) ?? { key: defaultFlag, done: true, open: false };
    return (fields) => ownMarker(fields) ?? usual;
}
function statusOf(fields) {
    const status = fields[(0, entries_js_1.statusKeyOf)(fields) ?? ''] ?? '';
    return typeof status === 'string' ? status.trim() : JSON.stringify(status);
}
function decidingFlagOf(fields) {
    const [flag, status] = [(0, entries_js_1.flagKeyOf)(fields), (0, entries_js_1.statusKeyOf)(fields)];
    if (!status)
        return flag;
    if (flag && values_js_1.toggle.read(fields[flag]) !== undefined)
        return flag;
    return typeof fields[status] === 'boolean' ? status : undefined;
}
function truthOf(value) {
    if (value === 0 || value === 1)
        return value === 1;
    return values_js_1.toggle.read(value ?? false);
}
function refuseUnknownMarker(fields) {
    const [key] = Object.entries(fields).find(saysDone) ?? [];
    if (key)
        throw new errors_js_1.Refusal(`its tasks seem to be marked in "${(0, text_js_1.oneLine)(key, 40)}", which Ralph does not know. Rename that to "passes" or "status".`);
}
function saysDone([key, value]) {
    if (typeof value === 'string')
        return /^(?:done|completed?|closed)$/i.test(value) && !/title|name|desc|note/i.test(key);
    return value === true && SOUNDS_LIKE_PROGRESS.test(key);
}
