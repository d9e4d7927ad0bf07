"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.recoverFromFile = recoverFromFile;
exports.recoverWithoutFile = recoverWithoutFile;
const locate_js_1 = require("../base/locate.js");
const private_folder_js_1 = require("../base/private-folder.js");
const edits_js_1 = require("../loop/edits.js");
const loop_js_1 = require("../loop/loop.js");
const options_js_1 = require("../loop/options.js");
const transitions_js_1 = require("../loop/transitions.js");
const journal_js_1 = require("./journal.js");
const list_js_1 = require("./migrations/list.js");
const state_file_js_1 = require("./state-file.js");
function recoverFromFile(place, document) {
    const loop = describedBy(place, document);
    if ((0, state_file_js_1.isForeign)(document))
        return unowned(loop, 'Another Ralph plugin wrote this loop.');
    const { id = place.id } = document.fields;
    if (String(id) !== place.id)
        return unowned(loop, `Its state file is a copy of that of loop ${id}.`);
    const journal = (0, journal_js_1.readJournal)(place);
    const recovered = withProgress(loop, document, journal);
    return recovered.status === 'running' && !wasStartedHere(place, journal) ? (0, edits_js_1.holdPowers)(recovered) : recovered;
}
function recoverWithoutFile(place) {
    const copy = list_js_1.migrations.version1().readOldCopy(place);
    if (copy)
        return recoverFromFile(place, copy);
    const journal = (0, journal_js_1.readJournal)(place);
    const start = startOf(journal);
    if (!start)
        return undefined;
    const { prompt, ...fields } = start;
    const loop = withTotals(describedBy(place, { fields, head: '', body: prompt }), journal);
    return (0, loop_js_1.update)(loop, { iteration: loop.work.last?.iteration ?? 0, work: { base: start.base ?? null } });
}
const unowned = (loop, detail) => (0, transitions_js_1.pause)((0, loop_js_1.update)(loop, { owner: { session: '' } }), 'interrupted', detail);
function wasStartedHere(place, journal) {
    return (0, locate_js_1.repositoryOf)(place.folder) ? (0, private_folder_js_1.privateFolderOf)(place).repository !== undefined : journal.length > 0;
}
function withProgress(loop, document, journal) {
    if ((0, state_file_js_1.isVersion1)(document))
        return (0, edits_js_1.applyStatus)(list_js_1.migrations.version1().fromVersion1(loop, document, journal), (0, state_file_js_1.readState)(document));
    if (journal.length === 0)
        return (0, edits_js_1.applyStatus)(loop, (0, state_file_js_1.readState)(document));
    const counted = withTotals(loop, journal);
    if (counted.status !== 'running')
        return counted;
    return (0, transitions_js_1.pause)(counted, 'interrupted', 'Its record is gone: the git folder was replaced.');
}
function describedBy(place, document) {
    const { values, status, session, started_at } = (0, state_file_js_1.readState)(document);
    const { prompt, iteration } = values;
    const loop = (0, loop_js_1.newLoop)({ ...place, prompt, iteration, started_at, settings: (0, options_js_1.settingsIn)(values), owner: { session } });
    return { ...loop, ...status };
}
function withTotals(loop, journal) {
    const last = (0, journal_js_1.iterationsOf)(journal).at(-1);
    if (!last)
        return loop;
    const { iteration, words, elapsed_ms, tokens, cost, plan } = last;
    const usage = { elapsed_ms, tokens, cost };
    return (0, loop_js_1.update)(loop, { usage, work: { last: { iteration, words, plan, ...usage, snapshot: null } } });
}
const startOf = (journal) => journal.find((entry) => entry.type === 'start')?.loop;
