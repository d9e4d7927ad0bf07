"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.updateLoop = updateLoop;
exports.createLoop = createLoop;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const clock_js_1 = require("../base/clock.js");
const errors_js_1 = require("../base/errors.js");
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
const lock_js_1 = require("../base/lock.js");
const private_folder_js_1 = require("../base/private-folder.js");
const secrets_js_1 = require("../base/secrets.js");
const lanes_js_1 = require("../loop/lanes.js");
const loop_js_1 = require("../loop/loop.js");
const transitions_js_1 = require("../loop/transitions.js");
const journal_js_1 = require("./journal.js");
const list_js_1 = require("./migrations/list.js");
const read_js_1 = require("./read.js");
const record_js_1 = require("./record.js");
const state_file_js_1 = require("./state-file.js");
function updateLoop(place, change) {
    if (!place.worker)
        return updateWhole(place, change);
    const { number } = place.worker;
    return (0, lanes_js_1.workerView)(updateWhole((0, locate_js_1.homeOf)(place), (loop) => (0, lanes_js_1.changeWorker)(loop, number, change)), number);
}
function updateWhole(place, change) {
    const { dir } = (0, private_folder_js_1.privateFolderOf)(place);
    if (!(0, node_fs_1.existsSync)(dir))
        (0, read_js_1.readStored)(place);
    let isLocked = false;
    try {
        return (0, lock_js_1.withLock)((0, node_path_1.join)(dir, 'lock'), () => {
            isLocked = true;
            const stored = readSettled(place);
            const current = (0, transitions_js_1.tick)((0, read_js_1.asItStands)(stored.loop), (0, clock_js_1.awakeClock)());
            const next = change(current);
            const events = [...(0, journal_js_1.eventsBetween)(stored.written, current), ...(0, journal_js_1.eventsBetween)(current, next)];
            return stored.file || (0, node_fs_1.existsSync)((0, journal_js_1.journalOf)(next))
                ? write(next, events, stored.file)
                : writeCleaned(next, events, stored);
        });
    }
    catch (error) {
        const stopped = isLocked ? undefined : stopThroughStateFile(place, change, error);
        if (stopped)
            return stopped;
        throw error;
    }
}
function readSettled(place) {
    const stored = (0, read_js_1.readStored)(place);
    if (stored.file || stored.written.status !== 'running' || stored.loop.stopped_by !== 'deletion')
        return stored;
    (0, clock_js_1.sleepSync)(200);
    return (0, read_js_1.readStored)(place);
}
function createLoop(loop, earlier) {
    write(loop, (0, journal_js_1.eventsBetween)(undefined, loop), earlier && { path: (0, locate_js_1.liveFile)(loop), text: '', document: earlier });
    (0, journal_js_1.restoreJournal)(loop);
    return loop;
}
function write(loop, events, file) {
    (0, journal_js_1.record)(loop, events);
    return writeFiles(loop, file);
}
function writeCleaned(loop, events, { written }) {
    (0, journal_js_1.record)(loop, events);
    const isAtWork = loop.status === 'running' && (written.phase === 'working' ? loop.phase === 'working' : loop.owner.judge);
    if (isAtWork || loop.removed_folder) {
        (0, record_js_1.writeRecord)({ loop, texts: (0, record_js_1.readRecord)((0, private_folder_js_1.privateFolderOf)(loop).dir)?.texts ?? [] });
        return loop;
    }
    (0, private_folder_js_1.makePrivate)((0, locate_js_1.recordsOf)(loop));
    writeFiles(loop, undefined);
    (0, journal_js_1.restoreJournal)(loop);
    return loop;
}
function writeFiles(loop, file) {
    const text = (0, state_file_js_1.formatState)(loop, file && keptOf(file));
    const destination = (0, loop_js_1.isOpen)(loop) ? (0, locate_js_1.liveFile)(loop) : (0, read_js_1.endedFile)(loop);
    const staysAway = loop.removed_folder !== undefined || (!file && loop.stopped_by === 'deletion');
    const isDue = !staysAway && text !== file?.text;
    const next = (0, locate_js_1.recordsOf)(loop, 'state.tmp');
    if (isDue)
        (0, files_js_1.writeAtomically)(next, text, `${next}.tmp`);
    if (isDue && (0, secrets_js_1.mask)(text) !== text)
        (0, node_fs_1.chmodSync)(next, 0o600);
    if (isDue && !file)
        (0, node_fs_1.renameSync)(next, destination);
    (0, record_js_1.writeRecord)({ loop, texts: file && isDue ? [text, file.text] : [text] });
    if (!file || staysAway)
        return loop;
    if (isDue)
        (0, node_fs_1.renameSync)(next, file.path);
    if (file.path !== destination)
        (0, node_fs_1.renameSync)(file.path, destination);
    return loop;
}
const keptOf = ({ document }) => (0, state_file_js_1.isVersion1)(document) ? list_js_1.migrations.version1().withoutOldProgress(document) : document;
function stopThroughStateFile(place, change, error) {
    if (!['EROFS', 'EPERM', 'EACCES'].includes((0, errors_js_1.realCodeOf)(error)))
        return undefined;
    const { loop, file } = (0, read_js_1.readStored)(place);
    const next = change(loop);
    if (!file || next.reason !== 'user' || next.status === loop.status)
        return undefined;
    (0, files_js_1.writeAtomically)(file.path, (0, state_file_js_1.formatState)(next, file.document));
    return next;
}
