"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.rewind = rewind;
const errors_js_1 = require("../base/errors.js");
const locate_js_1 = require("../base/locate.js");
const lock_js_1 = require("../base/lock.js");
const observe_js_1 = require("../engine/observe.js");
const checkpoints_js_1 = require("../git/checkpoints.js");
const manifest_js_1 = require("../git/manifest.js");
const repair_js_1 = require("../git/repair.js");
const restore_js_1 = require("../git/restore.js");
const shadow_js_1 = require("../git/shadow.js");
const caller_js_1 = require("../loop/caller.js");
const loop_js_1 = require("../loop/loop.js");
const trust_js_1 = require("../loop/trust.js");
const catalogue_js_1 = require("../store/catalogue.js");
const journal_js_1 = require("../store/journal.js");
const write_js_1 = require("../store/write.js");
const checkpoints_js_2 = require("./checkpoints.js");
const ownership_js_1 = require("./ownership.js");
const select_js_1 = require("./select.js");
async function rewind({ caller, wanted, given }, name) {
    if (!given.dry_run)
        (0, trust_js_1.requirePerson)(caller, 'rewind');
    const { loop } = (0, select_js_1.selectLoop)(caller, wanted, 'rewind');
    if (loop.removed_folder)
        throw new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(loop)} worked in ${loop.removed_folder}, which is gone. Its work is in: ralph diff ${loop.id}`);
    if (given.dry_run)
        return rewindFiles(loop, name, true);
    return (0, lock_js_1.withLockAsync)((0, ownership_js_1.ownershipLockOf)(loop), () => rewindFiles(loop, name, false));
}
async function rewindFiles(loop, name, dryRun) {
    const checkpoints = await (0, checkpoints_js_2.checkpointsOf)(loop, (0, journal_js_1.readJournal)(loop));
    const to = (0, checkpoints_js_2.checkpointNamed)(checkpoints, name);
    ensureIdle(loop);
    await (0, checkpoints_js_2.ensureKept)(loop, [to]);
    let undo;
    const keepUndo = async (from) => {
        const next = (0, checkpoints_js_2.nextUndoName)(checkpoints);
        (0, repair_js_1.removeLeftovers)((0, shadow_js_1.shadowOf)(loop));
        await (0, checkpoints_js_1.keepCheckpoint)(loop, next, from);
        (0, journal_js_1.record)(loop, [{ type: 'rewind', to: name, tree: to, undo: { name: next, tree: from } }]);
        if (loop.status !== 'completed')
            (0, write_js_1.updateLoop)(loop, (now) => withNews(now, name));
        undo = next;
    };
    try {
        const from = (await (0, observe_js_1.peek)(loop)).tree;
        const spare = checkpoints.get(name)?.skipped;
        const restoration = await (0, restore_js_1.restoreTree)(loop, { from, to, spare, dryRun, beforeChanging: () => keepUndo(from) });
        if (undo && loop.status !== 'completed')
            await takeAsSeen(loop);
        const nested = (0, manifest_js_1.manifestOf)((0, shadow_js_1.shadowOf)(loop), from).leftOut.filter(([, why]) => why === 'repository');
        return { loop, ...restoration, undo, nested: nested.map(([path]) => path) };
    }
    catch (error) {
        if (error instanceof errors_js_1.Refusal && !undo)
            throw error;
        throw new Error(failureOf(loop, name, undo, error));
    }
}
function withNews(loop, name) {
    const news = `The person has put the files back to checkpoint ${name}. Look at them afresh.`;
    if (loop.phase === 'judging')
        return (0, loop_js_1.update)(loop, { phase: 'between', messages: { feedback: [news] } });
    return (0, loop_js_1.update)(loop, { messages: { feedback: [...loop.messages.feedback, news] } });
}
async function takeAsSeen(loop) {
    const snapshot = (await (0, observe_js_1.peek)(loop));
    await (0, checkpoints_js_1.keepCheckpoint)(loop, checkpoints_js_1.LATEST, snapshot.tree);
    (0, write_js_1.updateLoop)(loop, (now) => (0, loop_js_1.update)(now, { work: { last: now.work.last && { ...now.work.last, snapshot } } }));
}
function failureOf({ id }, name, undo, error) {
    const cause = `${causeOf(error)}.`;
    if (!undo)
        return `The rewind could not begin, and no file was changed: ${cause}`;
    return [
        `The rewind stopped partway: ${cause} Every file is whole, but only some have been put back.`,
        `Once that is mended, finish it with: ralph rewind ${id} ${name}`,
        `Or take it back with: ralph rewind ${id} ${undo}`,
    ].join('\n');
}
function causeOf(error) {
    const isFull = ['ENOSPC', 'EDQUOT'].includes((0, errors_js_1.codeOf)(error) ?? '');
    return isFull ? 'the disk is full' : (0, errors_js_1.messageOf)(error);
}
function ensureIdle(loop) {
    const loops = (0, catalogue_js_1.listLoops)(loop.folder, { all: true }).loops.map((stored) => stored.loop);
    for (const other of loops.filter(({ folder }) => (0, locate_js_1.treeOf)(folder) === (0, locate_js_1.treeOf)(loop.folder))) {
        (0, ownership_js_1.endOrphan)(other);
        if (other.status === 'running') {
            throw new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(other)} is running on these files. Stop it first: ${(0, caller_js_1.spell)('terminal', 'pause', other)}`);
        }
        if ((0, ownership_js_1.isFinishing)(other)) {
            throw new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(other)} is still finishing its iteration. Try again when that has ended; if its conversation is idle, type anything there first.`);
        }
    }
}
