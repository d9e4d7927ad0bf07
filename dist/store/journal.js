"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.journalOf = void 0;
exports.record = record;
exports.restoreJournal = restoreJournal;
exports.eventsBetween = eventsBetween;
exports.readJournal = readJournal;
exports.iterationsOf = iterationsOf;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const files_js_1 = require("../base/files.js");
const json_lines_js_1 = require("../base/json-lines.js");
const locate_js_1 = require("../base/locate.js");
const private_folder_js_1 = require("../base/private-folder.js");
const secrets_js_1 = require("../base/secrets.js");
const lanes_js_1 = require("../loop/lanes.js");
const loop_js_1 = require("../loop/loop.js");
const state_file_js_1 = require("./state-file.js");
const NAME = 'journal.jsonl';
const journalOf = (place) => (0, locate_js_1.recordsOf)(place, NAME);
exports.journalOf = journalOf;
const originalOf = (place) => (0, node_path_1.join)((0, private_folder_js_1.privateFolderOf)(place).dir, NAME);
function record(place, events) {
    if (events.length === 0)
        return;
    const at = new Date().toISOString();
    const lines = events.map((event) => JSON.stringify({ at, ...event }, secrets_js_1.masking));
    const [original, copy] = [originalOf(place), (0, exports.journalOf)(place)];
    if (!(0, node_fs_1.existsSync)(original) && (0, node_fs_1.existsSync)(copy))
        copyWhole(copy, original);
    const isUpToDate = (0, json_lines_js_1.sizeOf)(copy) === (0, json_lines_js_1.sizeOf)(original);
    (0, files_js_1.appendLines)(original, lines);
    if (original === copy || place.removed_folder || !(0, node_fs_1.existsSync)(copy))
        return;
    if (isUpToDate)
        (0, files_js_1.appendLines)(copy, lines);
    else
        copyWhole(original, copy);
}
function restoreJournal(place) {
    if (!(0, node_fs_1.existsSync)((0, exports.journalOf)(place)) && (0, node_fs_1.existsSync)(originalOf(place)))
        copyWhole(originalOf(place), (0, exports.journalOf)(place));
}
function copyWhole(from, to) {
    (0, node_fs_1.mkdirSync)((0, node_path_1.dirname)(to), { recursive: true });
    (0, node_fs_1.copyFileSync)(from, `${to}.tmp`);
    (0, node_fs_1.renameSync)(`${to}.tmp`, to);
}
function eventsBetween(before, after) {
    const { iteration, status, reason, detail, prompt, messages } = after;
    const { base } = after.work;
    if (!before)
        return [{ type: 'start', loop: { ...(0, state_file_js_1.fieldsOf)(after), prompt, base } }];
    const events = after.parallel ? workerEvents(before, after) : iterationEvents(before, after);
    const guidance = messages.guidance.filter((text) => !before.messages.guidance.includes(text));
    const notices = messages.notices.filter((text) => !before.messages.notices.includes(text));
    for (const text of [...guidance.map((each) => `Guidance: ${each}`), ...notices]) {
        events.push({ type: 'note', iteration, text });
    }
    if (status !== before.status || reason !== before.reason) {
        events.push({ type: 'status', iteration, status, reason, detail });
    }
    return events;
}
function iterationEvents(before, after) {
    const { last, evidence } = after.work;
    const events = [];
    const from = before.worker && before.work.last?.snapshot?.tree;
    if (last && after.phase === 'judging' && (0, loop_js_1.isCutShort)(before))
        events.push({ type: 'iteration', ...last, from });
    if (evidence !== before.work.evidence && evidence.length > 0)
        events.push({ type: 'gates', iteration: after.iteration, evidence });
    return events;
}
function workerEvents(before, after) {
    return (0, lanes_js_1.workersOf)(after).flatMap((worker, index) => {
        const earlier = (0, lanes_js_1.workersOf)(before)[index];
        if (!earlier)
            return [];
        const { number, task, iteration } = worker;
        const events = iterationEvents((0, lanes_js_1.workerView)(before, number), (0, lanes_js_1.workerView)(after, number));
        const activity = (0, lanes_js_1.activityOf)(after, worker);
        const hasChanged = task !== earlier.task || activity !== (0, lanes_js_1.activityOf)(before, earlier);
        return hasChanged ? [...events, { type: 'worker', iteration, worker: number, task, activity }] : events;
    });
}
function readJournal(place) {
    const text = (0, locate_js_1.textOf)(originalOf(place)) || (0, locate_js_1.textOf)((0, exports.journalOf)(place));
    return text.split('\n').flatMap(readEntry);
}
function readEntry(line) {
    try {
        const entry = JSON.parse(line);
        return isWhole(entry) ? [entry] : [];
    }
    catch {
        return [];
    }
}
function isWhole(entry) {
    if (entry.type === 'start')
        return typeof entry.loop.prompt === 'string';
    if (entry.type === 'iteration')
        return typeof entry.words === 'string' && typeof entry.iteration === 'number';
    if (entry.type === 'gates')
        return entry.evidence.every(({ gate }) => typeof gate === 'string');
    if (entry.type === 'rewind')
        return typeof entry.undo.tree === 'string';
    return typeof entry.type === 'string';
}
function iterationsOf(journal) {
    const iterations = new Map();
    const evidence = new Map();
    const setAside = new Set();
    for (const entry of journal) {
        if (entry.type === 'iteration')
            iterations.set(entry.iteration, entry);
        if (entry.type === 'iteration')
            setAside.delete(`aside-${entry.iteration}`);
        if (entry.type === 'move')
            setAside.add(entry.name);
        if (entry.type === 'gates' && !setAside.has(`aside-${entry.iteration}`))
            evidence.set(entry.iteration, entry.evidence);
    }
    return [...iterations.values()].map((entry, index, all) => {
        const { elapsed_ms = 0, tokens = 0, cost = 0 } = all[index - 1] ?? {};
        const own = { ms: entry.elapsed_ms - elapsed_ms, tokens: entry.tokens - tokens, cost: entry.cost - cost };
        return { ...entry, own, evidence: evidence.get(entry.iteration) ?? [] };
    });
}
