"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.readHistory = readHistory;
exports.spansOf = spansOf;
exports.endsOfDiff = endsOfDiff;
exports.endsOfTask = endsOfTask;
exports.changedSinceJudged = changedSinceJudged;
exports.hasBestFiles = hasBestFiles;
const errors_js_1 = require("../base/errors.js");
const end_iteration_js_1 = require("../engine/end-iteration.js");
const diff_js_1 = require("../git/diff.js");
const objects_js_1 = require("../git/objects.js");
const shadow_js_1 = require("../git/shadow.js");
const goal_js_1 = require("../loop/goal.js");
const lanes_js_1 = require("../loop/lanes.js");
const loop_js_1 = require("../loop/loop.js");
const journal_js_1 = require("../store/journal.js");
const checkpoints_js_1 = require("./checkpoints.js");
const skip_js_1 = require("./skip.js");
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
async function endsOfDiff(loop, name) {
    const journal = (0, journal_js_1.readJournal)(loop);
    const checkpoints = await (0, checkpoints_js_1.checkpointsOf)(loop, journal);
    const spans = spansOf(journal);
    const start = (0, checkpoints_js_1.checkpointNamed)(checkpoints, '0');
    const latest = loop.parallel ? (0, loop_js_1.latestSnapshot)(loop)?.tree : lastTreeOf(journal);
    const to = name ? (0, checkpoints_js_1.checkpointNamed)(checkpoints, name) : (latest ?? start);
    const moves = journal.filter((entry) => entry.type === 'move');
    const span = name ? spans.get(Number(name)) : undefined;
    const from = moves.findLast((move) => move.name === name)?.to ?? span?.[0] ?? start;
    await (0, checkpoints_js_1.ensureKept)(loop, [from, to]);
    return [from, to];
}
async function endsOfTask(loop, name) {
    await (0, checkpoints_js_1.checkpointsOf)(loop, (0, journal_js_1.readJournal)(loop));
    const { id, key, work } = (0, skip_js_1.taskNamed)(loop, name);
    const worker = (0, lanes_js_1.workersOf)(loop).find(({ task, prepared }) => task === key && prepared);
    const view = worker ? (0, lanes_js_1.workerView)(loop, worker.number) : loop;
    const isCurrent = key === view.tasks.current;
    const [from, to] = isCurrent ? [view.work.good?.tree, (0, loop_js_1.latestSnapshot)(view)?.tree] : [work?.from, work?.to];
    if (!from || !to)
        throw new errors_js_1.Refusal(`Task ${id} has no changes on record. See how it stands: ralph status ${loop.id}`);
    await (0, checkpoints_js_1.ensureKept)(loop, [from, to]);
    return [from, to];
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
    if (!(0, goal_js_1.isScored)(loop.settings) || loop.status === 'running' || loop.removed_folder)
        return undefined;
    const now = await (0, end_iteration_js_1.peek)(loop).catch(() => null);
    return now ? now.tree === loop.work.good?.tree : undefined;
}
