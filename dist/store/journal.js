"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.journalOf = void 0;
exports.record = record;
exports.eventsBetween = eventsBetween;
exports.readJournal = readJournal;
exports.iterationsOf = iterationsOf;
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
const journalOf = (place) => (0, locate_js_1.recordsOf)(place, 'journal.jsonl');
exports.journalOf = journalOf;
function record(place, events) {
    const at = new Date().toISOString();
    (0, files_js_1.appendLines)((0, exports.journalOf)(place), events.map((event) => JSON.stringify({ at, ...event })));
}
function eventsBetween(before, after) {
    const { folder: _, ...loop } = after;
    const { iteration, status, reason, detail, last, evidence } = after;
    if (!before)
        return [{ type: 'start', loop }];
    const events = [];
    if (last && last.iteration !== before.last?.iteration)
        events.push({ type: 'iteration', ...last });
    if (evidence !== before.evidence && evidence.length > 0)
        events.push({ type: 'gates', iteration, evidence });
    for (const text of after.guidance.filter((each) => !before.guidance.includes(each))) {
        events.push({ type: 'note', iteration, text: `Guidance: ${text}` });
    }
    if (status !== before.status || reason !== before.reason) {
        events.push({ type: 'status', iteration, status, reason, detail });
    }
    return events;
}
function readJournal(place) {
    return (0, locate_js_1.textOf)((0, exports.journalOf)(place))
        .split('\n')
        .flatMap((line) => {
        try {
            return [JSON.parse(line)];
        }
        catch {
            return [];
        }
    });
}
function iterationsOf(journal) {
    const iterations = new Map();
    const evidence = new Map();
    for (const entry of journal) {
        if (entry.type === 'iteration')
            iterations.set(entry.iteration, entry);
        if (entry.type === 'gates')
            evidence.set(entry.iteration, entry.evidence);
    }
    return [...iterations.values()].map((entry, index, all) => {
        const { elapsed_ms = 0, tokens = 0, cost = 0 } = all[index - 1] ?? {};
        const own = { ms: entry.elapsed_ms - elapsed_ms, tokens: entry.tokens - tokens, cost: entry.cost - cost };
        return { ...entry, own, evidence: evidence.get(entry.iteration) ?? [] };
    });
}
