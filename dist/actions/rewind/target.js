"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.atCheckpoint = atCheckpoint;
exports.tasksUndoneWith = tasksUndoneWith;
exports.withoutTasks = withoutTasks;
exports.taskChangesTo = taskChangesTo;
const errors_js_1 = require("../../base/errors.js");
const text_js_1 = require("../../base/text.js");
const diff_js_1 = require("../../git/diff.js");
const merge_trees_js_1 = require("../../git/merge-trees.js");
const objects_js_1 = require("../../git/objects.js");
const refs_js_1 = require("../../git/refs.js");
const run_js_1 = require("../../git/run.js");
const shadow_js_1 = require("../../git/shadow.js");
const trees_js_1 = require("../../git/trees.js");
const loop_js_1 = require("../../loop/loop.js");
const questions_js_1 = require("../../loop/questions.js");
const restore_point_js_1 = require("../../loop/restore-point.js");
const tasks_js_1 = require("../../loop/tasks.js");
const persons_edits_js_1 = require("../../steps/persons-edits.js");
const rewind_js_1 = require("../../steps/rewind.js");
const list_js_1 = require("../../work/list.js");
const outline_js_1 = require("../../work/plan/outline.js");
const history_js_1 = require("../history.js");
async function atCheckpoint(loop, journal, checkpoints, name, present) {
    const tree = (0, history_js_1.checkpointNamed)(checkpoints, name);
    if (loop.parallel && !/^(0|undo-\d+)$/.test(name)) {
        throw new errors_js_1.Refusal(`Checkpoint ${name} holds one worker's files, not yours. Go back to 0, or undo a task: ralph rewind ${loop.id} --task ID`);
    }
    await (0, history_js_1.ensureKept)(loop, [tree]);
    const isUndo = journal.some((entry) => entry.type === 'rewind' && entry.undo.name === name);
    const stood = restorePointAt(loop, journal, name);
    const point = (!isUndo && (0, list_js_1.workOf)(loop).restorePointAt?.(loop, stood, name, tree)) || stood;
    const leaveAlone = checkpoints.get(name)?.skipped;
    if (loop.parallel)
        return { tree: await withoutWorkersChanges(loop, journal, tree, present), leaveAlone, point };
    const later = journal.slice(positionOf(journal, name) + 1);
    if (name === (0, list_js_1.workOf)(loop).keptName)
        return { tree: await withNewFilesIn(loop, later, tree), leaveAlone, point };
    const good = point.good && (await (0, objects_js_1.missingObjects)((0, shadow_js_1.shadowOf)(loop), [point.good])).size === 0
        ? await (0, persons_edits_js_1.withEditsIn)(loop, later, point.good)
        : undefined;
    return { tree: await (0, persons_edits_js_1.withEditsIn)(loop, later, tree), leaveAlone, point: { ...point, good } };
}
function positionOf(journal, name) {
    const own = journal.findLastIndex((entry) => (entry.type === 'rewind' && entry.undo.name === name) || (entry.type === 'move' && entry.name === name));
    return own >= 0
        ? own
        : journal.findLastIndex((entry) => entry.type === 'iteration' && entry.iteration <= (0, restore_point_js_1.iterationIn)(name));
}
async function withoutWorkersChanges(loop, journal, target, present) {
    const shadow = (0, shadow_js_1.shadowOf)(loop);
    const ofLoop = new Set((0, list_js_1.ownFilesOf)(loop));
    for (const [from, to] of (0, history_js_1.spansOf)(journal).values()) {
        for (const path of await (0, diff_js_1.pathsBetween)(shadow, from, to).catch(() => []))
            ofLoop.add(path);
    }
    const changes = await (0, diff_js_1.changesBetween)(shadow, present, target, false);
    const tree = await (0, trees_js_1.treeWith)(shadow, present, changes.filter(({ path }) => ofLoop.has(path)));
    const head = await (0, refs_js_1.headOf)(loop.folder);
    const uncommitted = await (0, run_js_1.uncommittedIn)(loop.folder);
    if (!head || target !== loop.work.base?.tree || journal.some(({ type }) => type === 'rewind'))
        return tree;
    const others = (await (0, diff_js_1.pathsBetween)(shadow, head, present)).filter((path) => !uncommitted.includes(path));
    return (await (0, merge_trees_js_1.applyChange)(shadow, { from: head, to: present }, tree, [...others, ...(0, list_js_1.ownFilesOf)(loop)])).tree;
}
function restorePointAt(loop, journal, name) {
    const undone = journal.findIndex((entry) => entry.type === 'rewind' && entry.undo.name === name);
    const rewind = journal[undone];
    const stored = rewind && (0, rewind_js_1.restorePointBefore)(loop, name);
    if (stored)
        return stored;
    const isAtOrBefore = (entry, index) => entry.type === 'iteration' && (rewind ? index < undone : entry.iteration <= (0, restore_point_js_1.iterationIn)(name));
    const at = journal.findLastIndex(isAtOrBefore);
    const ended = journal[at];
    const next = journal.slice(at + 1).find((entry) => entry.type === 'rewind');
    const later = next && (0, rewind_js_1.restorePointBefore)(loop, next.undo.name);
    return (0, restore_point_js_1.restorePointAfter)(later ?? (0, restore_point_js_1.restorePointOf)(loop), ended?.type === 'iteration' ? ended : { iteration: 0 });
}
function tasksUndoneWith(loop, task) {
    const name = `Task ${task.id} of loop ${(0, loop_js_1.titleOf)(loop)}`;
    const changesOf = ({ key }) => (0, tasks_js_1.keptOf)(loop.tasks.records[key]).map(({ work }) => work.name);
    if (task.status !== 'done' && !task.earlier?.length)
        throw new errors_js_1.Refusal(`${name} is not done, so there is nothing to undo.`);
    if (changesOf(task).length === 0)
        throw new errors_js_1.Refusal(`${name} has no changes on record. To have it done again, untick it in the plan.`);
    if (loop.reason === 'merged')
        throw new errors_js_1.Refusal(`${name} is merged. Undo it on the base branch with git revert.`);
    const others = (0, outline_js_1.tasksOf)(loop).filter(({ key }) => key !== task.key);
    const undone = new Set([task]);
    for (const each of undone) {
        const names = changesOf(each);
        for (const other of others)
            if (changesOf(other).some((change) => names.includes(change)))
                undone.add(other);
    }
    return [...undone];
}
async function withoutTasks(loop, tasks, present) {
    const { id } = tasks[0];
    const keys = tasks.map(({ key }) => key);
    const changes = (0, tasks_js_1.keptAmong)(keys.map((key) => loop.tasks.records[key]))
        .map(({ work }) => work)
        .reverse();
    await (0, history_js_1.ensureKept)(loop, changes.flatMap(({ from, to }) => [from, to]));
    async function undo(tree) {
        let undone = { tree, conflicts: [] };
        for (const { from, to } of changes) {
            const next = await (0, merge_trees_js_1.applyChange)((0, shadow_js_1.shadowOf)(loop), { from: to, to: from }, undone.tree);
            undone = { tree: next.tree, conflicts: [...undone.conflicts, ...next.conflicts] };
        }
        return undone;
    }
    const planFiles = (0, list_js_1.ownFilesOf)(loop);
    const lastGood = loop.work.good?.tree ?? present;
    const isUnderWay = keys.includes(loop.tasks.current ?? '');
    const finished = isUnderWay
        ? (await (0, merge_trees_js_1.applyChange)((0, shadow_js_1.shadowOf)(loop), { from: present, to: lastGood }, present, planFiles)).tree
        : present;
    const [files, good] = await Promise.all([undo(finished), undo(lastGood)]);
    const conflicts = [...new Set([...files.conflicts, ...good.conflicts])].filter((path) => !planFiles.includes(path));
    if (conflicts.length > 0) {
        throw new errors_js_1.Refusal(`Task ${id} cannot be undone alone, so nothing was changed. Later work has changed the same lines in: ${(0, text_js_1.firstFew)(conflicts.map(run_js_1.readable), 20).join(', ')}\n` +
            `Undo that work first, or do it by hand from: ralph diff ${loop.id} --task ${id}`);
    }
    const now = (0, restore_point_js_1.restorePointOf)(loop);
    const records = (0, restore_point_js_1.mapRecords)(now.records, (record, key) => (keys.includes(key) ? (0, restore_point_js_1.reopened)(record) : record));
    const stop = (0, questions_js_1.isAboutTask)((0, questions_js_1.requestOf)(loop)) ? undefined : now.stop;
    const current = isUnderWay ? null : now.current;
    return { tree: files.tree, point: { ...now, records, current, good: good.tree, stop, proof: undefined } };
}
function taskChangesTo(loop, { records }) {
    const tasks = (0, outline_js_1.tasksOf)(loop);
    const doneIn = (some, others) => tasks.flatMap((task) => {
        const record = some[task.key];
        const done = lastDone(record);
        return record && done && done !== lastDone(others[task.key]) ? { ...task, earlier: [], ...record } : [];
    });
    return { undone: doneIn(loop.tasks.records, records), redone: doneIn(records, loop.tasks.records) };
}
function lastDone(record) {
    if (record?.status === 'done')
        return `done ${record.finished}`;
    return record?.earlier?.length ? `sent back ${record.earlier.at(-1)?.finished}` : undefined;
}
async function withNewFilesIn(loop, entries, tree) {
    const edits = await (0, diff_js_1.changesBetween)((0, shadow_js_1.shadowOf)(loop), tree, await (0, persons_edits_js_1.withEditsIn)(loop, entries, tree), false);
    return (0, trees_js_1.treeWith)((0, shadow_js_1.shadowOf)(loop), tree, edits.filter(({ status }) => status === 'A'));
}
