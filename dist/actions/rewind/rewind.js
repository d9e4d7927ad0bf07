"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.rewind = rewind;
const errors_js_1 = require("../../base/errors.js");
const lock_js_1 = require("../../base/lock.js");
const text_js_1 = require("../../base/text.js");
const conversation_tools_js_1 = require("../../engine/conversation-tools.js");
const end_iteration_js_1 = require("../../engine/end-iteration.js");
const moves_js_1 = require("../../engine/moves.js");
const branch_js_1 = require("../../git/branch.js");
const manifest_js_1 = require("../../git/manifest.js");
const objects_js_1 = require("../../git/objects.js");
const refs_js_1 = require("../../git/refs.js");
const shadow_js_1 = require("../../git/shadow.js");
const claims_js_1 = require("../../loop/claims.js");
const loop_js_1 = require("../../loop/loop.js");
const restore_point_js_1 = require("../../loop/restore-point.js");
const transitions_js_1 = require("../../loop/transitions.js");
const trust_js_1 = require("../../loop/trust.js");
const good_js_1 = require("../../steps/good.js");
const ignored_files_js_1 = require("../../steps/ignored-files.js");
const rewind_js_1 = require("../../steps/rewind.js");
const journal_js_1 = require("../../store/journal.js");
const read_js_1 = require("../../store/read.js");
const write_js_1 = require("../../store/write.js");
const list_js_1 = require("../../work/list.js");
const outline_js_1 = require("../../work/plan/outline.js");
const rewind_js_2 = require("../../work/plan/rewind.js");
const history_js_1 = require("../history.js");
const ownership_js_1 = require("../ownership.js");
const select_js_1 = require("../select.js");
const target_js_1 = require("./target.js");
async function rewind({ caller, wanted, given }, wish) {
    if (!given.dry_run)
        (0, trust_js_1.requirePerson)(caller, 'rewind');
    const { loop } = (0, select_js_1.selectLoop)(caller, wanted, 'rewind');
    if (loop.removed_folder)
        throw new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(loop)} worked in ${loop.removed_folder}, which is gone. Its work is in: ralph diff ${loop.id}`);
    await ensureOnBranchWithWork(loop);
    if (given.dry_run)
        return (await planRewind(await withPauseTakenIn(loop), wish)).preview;
    return (0, lock_js_1.withLockAsync)((0, ownership_js_1.ownershipLockOf)(loop), () => makeRewind(loop, wish));
}
async function ensureOnBranchWithWork(loop) {
    const { branch, head } = loop.parallel ? { ...loop.parallel, head: loop.parallel.landed } : (loop.work.good ?? {});
    if (!branch || !head || !(0, claims_js_1.movesFiles)(loop) || loop.reason === 'merged' || (0, refs_js_1.checkedOut)(loop.folder) === branch)
        return;
    if (await (0, branch_js_1.contains)(loop.folder, 'HEAD', head))
        return;
    throw new errors_js_1.Refusal(`The work of loop ${(0, loop_js_1.titleOf)(loop)} is on the branch ${branch.replace('refs/heads/', '')}, so nothing was changed. Switch to that first.`);
}
async function planRewind(loop, wish) {
    const journal = (0, journal_js_1.readJournal)(loop);
    const checkpoints = await (0, history_js_1.checkpointsOf)(loop, journal);
    (0, ownership_js_1.ensureIdle)(loop.folder);
    const from = (await (0, end_iteration_js_1.peek)(loop)).tree;
    const target = wish.task === undefined
        ? await (0, target_js_1.atCheckpoint)(loop, journal, checkpoints, wish.checkpoint, from)
        : await (0, target_js_1.withoutTasks)(loop, (0, target_js_1.tasksUndoneWith)(loop, (0, select_js_1.taskNamed)(loop, wish.task)), from);
    if (loop.reason === 'merged')
        target.point = (0, restore_point_js_1.restorePointOf)(loop);
    const request = { from, to: target.tree, leaveAlone: target.leaveAlone };
    const nested = (0, manifest_js_1.manifestOf)((0, shadow_js_1.shadowOf)(loop), from).leftOut.filter(([, why]) => why === 'repository');
    const restoration = await (0, rewind_js_1.rewindFiles)(loop, { ...request, dryRun: true });
    const tasks = (0, target_js_1.taskChangesTo)(loop, target.point);
    const ignored = wish.checkpoint === undefined ? [] : (0, ignored_files_js_1.ignoredToRestore)(loop, momentOf(wish.checkpoint));
    const preview = { loop, ...restoration, tasks, nested: nested.map(([path]) => path), ignored };
    return { target, request, preview, undo: (0, history_js_1.nextUndoName)(checkpoints) };
}
async function makeRewind(found, wish) {
    const typed = wish.checkpoint ?? `--task ${wish.task}`;
    let kept;
    try {
        const loop = await withPauseTakenIn(found);
        const { target, request, preview, undo } = await planRewind(loop, wish);
        const { tasks, changes, ignored } = preview;
        const completes = target.point.proof !== undefined && loop.status !== 'completed';
        if (changes.length + ignored.length + tasks.undone.length + tasks.redone.length === 0 && !completes)
            return preview;
        await (0, rewind_js_1.recordRewind)(loop, request, undo, wish.checkpoint ?? `without task ${wish.task}`);
        kept = undo;
        const detail = `You rewound it. To take that back: ralph rewind ${loop.id} ${undo}`;
        const reopened = target.point.proof ? loop : (0, write_js_1.updateLoop)(loop, (now) => reopen(now, detail, wish, tasks.undone));
        const restoration = await (0, rewind_js_1.rewindFiles)(loop, request);
        if (wish.checkpoint !== undefined)
            (0, ignored_files_js_1.restoreIgnoredFiles)(loop, momentOf(wish.checkpoint), undo);
        const settled = await settle(reopened, { target, tasks, isCheckpoint: wish.task === undefined, undo, detail });
        return { ...preview, ...restoration, ...settled, undo };
    }
    catch (error) {
        if (error instanceof errors_js_1.Refusal && !kept)
            throw error;
        throw new Error(failureOf(found, typed, kept, error));
    }
}
async function withPauseTakenIn(found) {
    (0, ownership_js_1.ensureIdle)(found.folder);
    const stored = (0, read_js_1.readStored)(found);
    (0, conversation_tools_js_1.recordCutShort)(stored);
    return (0, moves_js_1.takeInPause)((0, read_js_1.asItStands)(stored.loop));
}
function reopen(loop, detail, { checkpoint }, undone) {
    const titles = undone.map(({ title }) => `"${(0, text_js_1.oneLine)(title, 80)}"`).join(', ');
    const news = checkpoint
        ? `The person has put the files back to checkpoint ${checkpoint}. Look at them afresh.`
        : `The person has undone the changes for ${titles}, which is open again. Look at the files afresh.`;
    return (0, transitions_js_1.withFeedback)((0, restore_point_js_1.withoutVerdict)(loop, detail), [news]);
}
function failureOf({ id }, typed, undo, error) {
    const isFull = ['ENOSPC', 'EDQUOT'].includes((0, errors_js_1.codeOf)(error) ?? '');
    const cause = isFull ? 'the disk is full.' : `${(0, errors_js_1.messageOf)(error)}.`;
    if (!undo)
        return `The rewind could not begin, and no file was changed: ${cause}`;
    return [
        `The rewind stopped partway: ${cause} Every file is whole, but only some have been put back.`,
        `Once that is mended, finish it with: ralph rewind ${id} ${typed}`,
        `Or take it back with: ralph rewind ${id} ${undo}`,
    ].join('\n');
}
const momentOf = (checkpoint) => checkpoint.startsWith('undo-') ? checkpoint : (0, restore_point_js_1.iterationIn)(checkpoint);
async function settle(loop, settling) {
    const { target, tasks, detail } = settling;
    const { afterRewind } = (0, list_js_1.workOf)(loop);
    const checkpoint = settling.isCheckpoint ? target.tree : undefined;
    const reverted = (await afterRewind?.(loop, { point: target.point, tasks, checkpoint })) ?? { leftOut: [] };
    const restored = withoutUnmarked((0, restore_point_js_1.withRestorePoint)(loop, target.point, detail));
    const point = { ...target.point, records: restored.tasks.records };
    const snapshot = (await (0, end_iteration_js_1.peek)(restored));
    const plan = (0, list_js_1.surveyOf)(restored).plan;
    const good = afterRewind && !loop.parallel ? await goodAfter(loop, settling, snapshot) : undefined;
    const settled = (0, write_js_1.updateLoop)(loop, (now) => {
        const last = now.work.last && { ...now.work.last, snapshot, plan };
        const next = (0, good_js_1.withSorted)((0, loop_js_1.update)((0, restore_point_js_1.withRestorePoint)(now, point, detail), { work: { last } }), snapshot);
        return good ? (0, good_js_1.withGood)(next, good) : next;
    });
    return { ...reverted, loop: settled };
}
function withoutUnmarked(loop) {
    const open = new Set((0, outline_js_1.tasksOf)(loop).flatMap(({ key, status }) => (status === 'open' ? key : [])));
    const records = (0, restore_point_js_1.mapRecords)(loop.tasks.records, (record, key) => record.status === 'done' && open.has(key) ? (0, restore_point_js_1.reopened)(record) : record);
    return (0, loop_js_1.update)(loop, { tasks: { records } });
}
async function goodAfter(loop, settling, present) {
    const { target, tasks, isCheckpoint } = settling;
    const { good } = target.point;
    const isPresent = !good || good === target.tree || (await (0, objects_js_1.missingObjects)((0, shadow_js_1.shadowOf)(loop), [good])).size > 0;
    let tree = isPresent ? present.tree : good;
    if (!isPresent && !isCheckpoint) {
        if (loop.settings.plan)
            tree = await (0, rewind_js_2.withPlanMarked)(loop, (0, shadow_js_1.shadowOf)(loop), tree, tasks);
    }
    return tree === present.tree ? present : { ...present, tree, content: tree };
}
