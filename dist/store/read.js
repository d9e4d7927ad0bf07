"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.endedFile = exports.MissingState = exports.DamagedState = void 0;
exports.readLoop = readLoop;
exports.readStored = readStored;
exports.stoppedAt = stoppedAt;
exports.asItStands = asItStands;
exports.recoverFromFile = recoverFromFile;
const node_fs_1 = require("node:fs");
const errors_js_1 = require("../base/errors.js");
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
const private_folder_js_1 = require("../base/private-folder.js");
const process_js_1 = require("../base/process.js");
const edits_js_1 = require("../loop/edits.js");
const lanes_js_1 = require("../loop/lanes.js");
const loop_js_1 = require("../loop/loop.js");
const options_js_1 = require("../loop/options.js");
const transitions_js_1 = require("../loop/transitions.js");
const checked_json_js_1 = require("./checked-json.js");
const front_matter_js_1 = require("./front-matter.js");
const journal_js_1 = require("./journal.js");
const list_js_1 = require("./migrations/list.js");
const record_js_1 = require("./record.js");
const secrets_js_1 = require("./secrets.js");
const state_file_js_1 = require("./state-file.js");
class DamagedState extends errors_js_1.Refusal {
}
exports.DamagedState = DamagedState;
class MissingState extends errors_js_1.Refusal {
}
exports.MissingState = MissingState;
const endedFile = (place) => (0, locate_js_1.recordsOf)(place, 'state.md');
exports.endedFile = endedFile;
function readLoop(place) {
    const loop = asItStands(readStored((0, locate_js_1.homeOf)(place)).loop);
    return place.worker ? (0, lanes_js_1.workerView)(loop, place.worker.number) : loop;
}
function readStored({ id, folder }, path) {
    const place = { id, folder };
    const paths = path ? [path] : [(0, locate_js_1.liveFile)(place), (0, exports.endedFile)(place), (0, locate_js_1.liveFile)(place)];
    for (;;) {
        const found = readFirst(paths);
        const record = readRecordOf(place);
        const differs = record && !record.texts.includes(found?.text ?? '');
        if (differs && readFirst(paths)?.text !== found?.text)
            continue;
        const stored = found ? withStateFile(place, record, found) : withoutStateFile(place, record);
        (0, secrets_js_1.learnSecretsOf)(stored.loop);
        return stored;
    }
}
function withStateFile(place, record, { path, text }) {
    try {
        const file = { path, text, document: (0, front_matter_js_1.parseDocument)(text) };
        const written = record ? { ...record.loop, ...place } : recoverFromFile(place, file.document);
        const isEdited = record && !record.texts.includes(text);
        return { loop: isEdited ? (0, edits_js_1.applyEdits)(written, (0, state_file_js_1.readState)(file.document)) : written, written, file };
    }
    catch (error) {
        if (!(error instanceof front_matter_js_1.LineError))
            throw error;
        throw new DamagedState(`${path}, line ${error.line}: ${error.message}. The file is untouched: mend it and resume, or delete it to cancel the loop. ` +
            `The prompt that it started with is also in ${(0, journal_js_1.journalOf)(place)}.`);
    }
}
function withoutStateFile(place, record) {
    const written = record?.loop ?? recoverWithoutFile(place);
    if (!written)
        throw new MissingState(`Loop ${place.id} has ended: its state file and records were deleted.`);
    const isRemoved = !(0, node_fs_1.existsSync)(written.folder);
    const loop = { ...written, ...place, ...(isRemoved && { removed_folder: written.folder }) };
    if (!(0, loop_js_1.isOpen)(loop) || (!isRemoved && !(0, node_fs_1.existsSync)((0, journal_js_1.journalOf)(place))))
        return { loop, written };
    const detail = isRemoved ? `Its folder ${written.folder} was removed.` : 'Its state file was deleted.';
    return { loop: (0, transitions_js_1.cancel)(loop, detail, 'deletion'), written };
}
function readRecordOf(place) {
    try {
        return (0, record_js_1.readRecord)((0, private_folder_js_1.privateFolderOf)(place).dir);
    }
    catch (error) {
        if (!(error instanceof checked_json_js_1.DamagedFile))
            throw error;
        throw new DamagedState(`${error.message}. Mend it, or delete it to go on from the state file and the journal.`);
    }
}
function readFirst(paths) {
    for (const path of paths) {
        try {
            return { path, text: (0, files_js_1.decode)((0, node_fs_1.readFileSync)(path)) };
        }
        catch (error) {
            if ((0, errors_js_1.codeOf)(error) !== 'ENOENT')
                throw error;
        }
    }
    return undefined;
}
function stoppedAt({ file, written }) {
    if (!file || written.status === 'running')
        return Infinity;
    return Math.min((0, node_fs_1.statSync)(file.path).mtimeMs, (0, record_js_1.recordTime)(written));
}
function asItStands(loop) {
    const detail = loop.status === 'running' ? whyUndriven(loop) : undefined;
    return detail ? (0, transitions_js_1.pause)(loop, 'interrupted', detail) : loop;
}
function whyUndriven({ owner, folder }) {
    if (owner.process && !(0, process_js_1.isAlive)(owner.process))
        return 'The process that ran it has ended.';
    if (owner.judge && !(0, process_js_1.isAlive)(owner.judge))
        return 'The host stopped the hook while the gates were running.';
    if (owner.kind === 'conversation' && !(0, locate_js_1.hasSessionFile)(folder, owner.session)) {
        return 'Its turn ended on a fault, or the git folder was replaced.';
    }
    return undefined;
}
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
