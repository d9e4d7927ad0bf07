"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.nextUndoName = void 0;
exports.readHistory = readHistory;
exports.spansOf = spansOf;
exports.patchOfCheckpoint = patchOfCheckpoint;
exports.patchOfTask = patchOfTask;
exports.changedSinceJudged = changedSinceJudged;
exports.hasBestFiles = hasBestFiles;
exports.checkpointsOf = checkpointsOf;
exports.checkpointNamed = checkpointNamed;
exports.ensureKept = ensureKept;
const errors_js_1 = require("../base/errors.js");
const end_iteration_js_1 = require("../engine/end-iteration.js");
const checkpoints_js_1 = require("../git/checkpoints.js");
const diff_js_1 = require("../git/diff.js");
const objects_js_1 = require("../git/objects.js");
const shadow_js_1 = require("../git/shadow.js");
const claims_js_1 = require("../loop/claims.js");
const lanes_js_1 = require("../loop/lanes.js");
const loop_js_1 = require("../loop/loop.js");
const journal_js_1 = require("../store/journal.js");
const select_js_1 = require("./select.js");
async function readHistory(loop, patchBytes = 0) {
    const journal = (0, journal_js_1.readJournal)(loop);
    const iterations = (0, journal_js_1.iterationsOf)(journal);
    const changed = await differencesOf(loop, loop.settings.checkpoints ? [...spansOf(journal)] : [], patchBytes);
    return {
        loop,
        journal,
        iterations: iterations.map((entry) => ({ ...entry, difference: changed.get(entry.iteration) })),
    };
}
async function differencesOf(loop, spans, patchBytes) {
    const found = new Map();
    if (spans.length === 0)
        return found;
    const shadow = (0, shadow_js_1.shadowOf)(loop);
    const missing = await (0, objects_js_1.missingObjects)(shadow, [...new Set(spans.flatMap(([, trees]) => trees))]);
    const kept = spans.filter(([, trees]) => !trees.some((tree) => missing.has(tree)));
    const pairs = kept.map(([, trees]) => trees);
    const results = await (0, diff_js_1.differences)(shadow, pairs, patchBytes);
    for (const [index, [iteration]] of kept.entries())
        found.set(iteration, results[index]);
    return found;
}
function spansOf(journal) {
    const spans = new Map();
    let tree;
    for (const entry of journal) {
        if (entry.type === 'start')
            tree = entry.loop.base?.tree;
        if (entry.type === 'rewind' || entry.type === 'move')
            tree = entry.tree;
        if (entry.type !== 'iteration' || !entry.snapshot || !tree)
            continue;
        spans.set(entry.iteration, [spans.get(entry.iteration)?.[0] ?? entry.from ?? tree, entry.snapshot.tree]);
        tree = entry.snapshot.tree;
    }
    return spans;
}
async function patchOfCheckpoint(loop, name, how) {
    const journal = (0, journal_js_1.readJournal)(loop);
    const checkpoints = await checkpointsOf(loop, journal);
    const spans = spansOf(journal);
    const start = checkpointNamed(checkpoints, '0');
    const latest = loop.parallel ? (0, loop_js_1.latestSnapshot)(loop)?.tree : lastTreeOf(journal);
    const to = name ? checkpointNamed(checkpoints, name) : (latest ?? start);
    const moves = journal.filter((entry) => entry.type === 'move');
    const span = name ? spans.get(Number(name)) : undefined;
    const from = moves.findLast((move) => move.name === name)?.to ?? span?.[0] ?? start;
    await ensureKept(loop, [from, to]);
    return (0, diff_js_1.patchBetween)((0, shadow_js_1.shadowOf)(loop), from, to, how);
}
async function patchOfTask(loop, name, how) {
    await checkpointsOf(loop, (0, journal_js_1.readJournal)(loop));
    const { id, key, work, earlier = [] } = (0, select_js_1.taskNamed)(loop, name);
    const worker = (0, lanes_js_1.workersOf)(loop).find(({ task, prepared }) => task === key && prepared);
    const view = worker ? (0, lanes_js_1.workerView)(loop, worker.number) : loop;
    const latest = key === view.tasks.current ? { from: view.work.good?.tree, to: (0, loop_js_1.latestSnapshot)(view)?.tree } : work;
    const patches = [];
    for (const change of [...earlier.map((kept) => kept.work), latest]) {
        if (!change?.from || !change.to)
            continue;
        await ensureKept(loop, [change.from, change.to]);
        patches.push(await (0, diff_js_1.patchBetween)((0, shadow_js_1.shadowOf)(loop), change.from, change.to, how));
    }
    if (patches.length === 0)
        throw new errors_js_1.Refusal(`Task ${id} has no changes on record. See how it stands: ralph status ${loop.id}`);
    return Buffer.concat(patches);
}
async function changedSinceJudged(loop) {
    const judged = loop.work.evidence.at(-1)?.content;
    if (!judged || loop.status === 'running' || loop.removed_folder || (0, lanes_js_1.askingWorker)(loop))
        return false;
    const now = await (0, end_iteration_js_1.peek)(loop).catch(() => null);
    return now !== null && now.content !== judged;
}
function lastTreeOf(journal) {
    const trees = journal.map((entry) => {
        if (entry.type === 'move')
            return entry.tree;
        return entry.type === 'iteration' ? entry.snapshot?.tree : undefined;
    });
    return trees.findLast(Boolean);
}
async function hasBestFiles(loop) {
    if (!(0, claims_js_1.isScored)(loop.settings) || loop.status === 'running' || loop.removed_folder)
        return undefined;
    const now = await (0, end_iteration_js_1.peek)(loop).catch(() => null);
    return now ? now.tree === loop.work.good?.tree : undefined;
}
async function checkpointsOf(loop, journal) {
    if (!loop.work.base)
        throw new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(loop)} has no checkpoints: they need git.`);
    if (!loop.settings.checkpoints && !journal.some(({ type }) => type === 'move'))
        throw new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(loop)} has no checkpoints: the config turned them off.`);
    const named = [...(await (0, checkpoints_js_1.keptCheckpoints)(loop))].map(([name, tree]) => [name, { tree }]);
    return new Map([...named, ...recordedCheckpoints(journal)]);
}
function recordedCheckpoints(journal) {
    const checkpoints = new Map();
    for (const entry of journal) {
        if (entry.type === 'start' && entry.loop.base)
            checkpoints.set('0', entry.loop.base);
        if (entry.type === 'iteration' && entry.snapshot)
            checkpoints.set(String(entry.iteration), entry.snapshot);
        if (entry.type === 'move')
            checkpoints.set(entry.name, { tree: entry.from });
        if (entry.type === 'rewind')
            checkpoints.set(entry.undo.name, entry.undo);
    }
    return checkpoints;
}
function checkpointNamed(checkpoints, name) {
    const checkpoint = checkpoints.get(name);
    if (checkpoint)
        return checkpoint.tree;
    const others = [...checkpoints.keys()].filter((each) => !/^\d+$/.test(each));
    const known = [`0 to ${highest(checkpoints, /^(\d+)$/)}`, ...others];
    throw new errors_js_1.Refusal(`There is no checkpoint ${JSON.stringify(name)}. This loop has ${known.join(', ')}.`);
}
const nextUndoName = (checkpoints) => `undo-${highest(checkpoints, /^undo-(\d+)$/) + 1}`;
exports.nextUndoName = nextUndoName;
async function ensureKept(loop, trees) {
    if ((await (0, objects_js_1.missingObjects)((0, shadow_js_1.shadowOf)(loop), trees)).size === 0)
        return;
    throw new errors_js_1.Refusal(`That checkpoint of loop ${(0, loop_js_1.titleOf)(loop)} is gone, as happens after ralph prune. ralph log shows what is left.`);
}
const highest = (checkpoints, pattern) => [...checkpoints.keys()].reduce((most, name) => Math.max(most, Number(pattern.exec(name)?.[1] ?? 0)), 0);
