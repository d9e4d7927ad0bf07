"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.stoppedAt = exports.readLoop = exports.MissingState = exports.DamagedState = void 0;
exports.updateLoop = updateLoop;
exports.writeLoop = writeLoop;
exports.readStored = readStored;
exports.readStateFile = readStateFile;
exports.asItStands = asItStands;
const node_fs_1 = require("node:fs");
const clock_js_1 = require("../base/clock.js");
const errors_js_1 = require("../base/errors.js");
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
const lock_js_1 = require("../base/lock.js");
const process_js_1 = require("../base/process.js");
const loop_js_1 = require("../loop/loop.js");
const options_js_1 = require("../loop/options.js");
const transitions_js_1 = require("../loop/transitions.js");
const front_matter_js_1 = require("./front-matter.js");
const journal_js_1 = require("./journal.js");
const spare_js_1 = require("./spare.js");
const state_format_js_1 = require("./state-format.js");
class DamagedState extends errors_js_1.Refusal {
    constructor(file, place, { line, message }) {
        super(`${file}, line ${line}: ${message}. The file is untouched: mend it and resume, or delete it to cancel the loop. ` +
            `The prompt that it started with is also in ${(0, journal_js_1.journalOf)(place)}.`);
    }
}
exports.DamagedState = DamagedState;
class MissingState extends errors_js_1.Refusal {
}
exports.MissingState = MissingState;
const SPARED = ['iteration', 'status', 'archived', 'delivery', 'host_args', ...options_js_1.settingKeys];
const endedFile = (place) => (0, locate_js_1.recordsOf)(place, 'state.md');
const readLoop = (place) => asItStands(readStored(place).loop);
exports.readLoop = readLoop;
function updateLoop(place, change) {
    if (!(0, node_fs_1.existsSync)((0, locate_js_1.recordsOf)(place)))
        readStored(place);
    return (0, lock_js_1.withLock)((0, locate_js_1.recordsOf)(place, 'lock'), () => {
        const stored = readStored(place);
        const current = (0, transitions_js_1.tick)(asItStands(stored.loop), (0, clock_js_1.awakeClock)());
        const next = change(current);
        (0, journal_js_1.record)(place, (0, journal_js_1.eventsBetween)(stored.loop, current));
        return writeLoop(next, { ...stored, loop: current });
    });
}
function writeLoop(loop, earlier) {
    const destination = (0, loop_js_1.isOpen)(loop) ? (0, locate_js_1.liveFile)(loop) : endedFile(loop);
    const file = earlier?.file ?? destination;
    (0, journal_js_1.record)(loop, (0, journal_js_1.eventsBetween)(earlier?.loop, loop));
    const text = (0, state_format_js_1.formatState)(loop, earlier?.document);
    (0, files_js_1.writeAtomically)(file, text, (0, locate_js_1.recordsOf)(loop, 'state.tmp'));
    if (file !== destination)
        (0, node_fs_1.renameSync)(file, destination);
    if (SPARED.some((key) => loop[key] !== earlier?.loop?.[key]))
        (0, spare_js_1.keepSpare)(loop, text);
    return loop;
}
function readStored({ id, folder }) {
    const place = { id, folder };
    for (const file of [(0, locate_js_1.liveFile)(place), endedFile(place), (0, locate_js_1.liveFile)(place)]) {
        const stored = readStateFile(file, place);
        if (stored)
            return stored;
    }
    return { loop: rebuildDeleted(place), file: endedFile(place) };
}
function readStateFile(file, place) {
    try {
        const document = (0, front_matter_js_1.parseDocument)((0, files_js_1.decode)((0, node_fs_1.readFileSync)(file)));
        return { loop: (0, state_format_js_1.readState)(document, place), file, document };
    }
    catch (error) {
        if ((0, errors_js_1.codeOf)(error) === 'ENOENT')
            return undefined;
        throw error instanceof front_matter_js_1.LineError ? new DamagedState(file, place, error) : error;
    }
}
const stoppedAt = ({ file, document }) => document && document.fields.status !== 'running' ? (0, node_fs_1.statSync)(file).mtimeMs : Infinity;
exports.stoppedAt = stoppedAt;
function asItStands(loop) {
    const { owner } = loop;
    if (loop.status !== 'running' || !owner)
        return loop;
    const interrupted = (detail) => (0, transitions_js_1.pause)(loop, 'interrupted', detail);
    if (owner.process && !(0, process_js_1.isAlive)(owner.process))
        return interrupted('The process that ran it has ended.');
    if (owner.judge && !(0, process_js_1.isAlive)(owner.judge))
        return interrupted('The host stopped the hook while the gates were running.');
    if (!owner.headless && !(0, locate_js_1.hasSessionFile)(loop.folder, loop.session_id))
        return interrupted('Its turn ended on a fault, or the git folder was replaced.');
    return loop;
}
function rebuildDeleted(place) {
    const spare = (0, spare_js_1.spareFile)(place);
    const loop = (spare && readStateFile(spare, place)?.loop) || rebuildFromJournal(place);
    return (0, loop_js_1.isOpen)(loop) ? (0, transitions_js_1.cancel)({ ...loop, phase: 'between' }, 'Its state file was deleted.') : loop;
}
function rebuildFromJournal(place) {
    const journal = (0, journal_js_1.readJournal)(place);
    const start = journal.find((entry) => entry.type === 'start');
    if (!start)
        throw new MissingState(`Loop ${place.id} has ended: its state file and records were deleted.`);
    const { iteration = 0, elapsed_ms = 0, tokens = 0, cost = 0 } = (0, journal_js_1.iterationsOf)(journal).at(-1) ?? {};
    return { ...(0, loop_js_1.newLoop)({ ...start.loop, ...place }), iteration, elapsed_ms, tokens, cost };
}
