"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.pruneLoops = pruneLoops;
const lock_js_1 = require("../base/lock.js");
const checkpoints_js_1 = require("../git/checkpoints.js");
const notices_js_1 = require("../git/notices.js");
const objects_js_1 = require("../git/objects.js");
const shadow_js_1 = require("../git/shadow.js");
const lanes_js_1 = require("../loop/lanes.js");
const loop_js_1 = require("../loop/loop.js");
const trust_js_1 = require("../loop/trust.js");
const catalogue_js_1 = require("../store/catalogue.js");
const journal_js_1 = require("../store/journal.js");
const ownership_js_1 = require("./ownership.js");
const DAY_MS = 86_400_000;
async function pruneLoops(caller, days, dryRun) {
    if (!dryRun)
        (0, trust_js_1.requirePerson)(caller, 'prune');
    const oldLoops = () => (0, catalogue_js_1.listLoops)(caller.folder, { all: true }).loops.filter(({ loop }) => isOld(loop, days));
    if (oldLoops().length === 0)
        return [];
    return (0, lock_js_1.withLockAsync)((0, ownership_js_1.ownershipLockOf)(caller), async () => {
        const pruned = [];
        for (const { loop } of oldLoops())
            pruned.push(await pruneLoop(loop, dryRun));
        return pruned.filter(({ checkpoints }) => checkpoints > 0);
    });
}
function isOld(loop, days) {
    if ((0, loop_js_1.isOpen)(loop) || (0, ownership_js_1.isFinishing)(loop))
        return false;
    const lastUsed = Date.parse((0, journal_js_1.readJournal)(loop).at(-1)?.at ?? loop.started_at);
    return Date.now() - lastUsed >= days * DAY_MS;
}
async function pruneLoop(loop, dryRun) {
    const kept = await (0, checkpoints_js_1.keptCheckpoints)(loop);
    const needed = loop.status === 'completed' ? [] : neededForResume(loop, kept);
    const checkpoints = [...kept.keys()].filter((name) => !needed.includes(name)).length;
    if (checkpoints === 0)
        return { loop, checkpoints, bytes: 0 };
    const bytes = await (0, notices_js_1.diskUseOf)(loop).catch(() => undefined);
    if (dryRun)
        return { loop, checkpoints, bytes };
    const shadow = (0, shadow_js_1.shadowOf)(loop);
    (0, checkpoints_js_1.removeLeftovers)(shadow);
    const latest = needed.length > 0 && (0, loop_js_1.latestSnapshot)(loop)?.tree;
    if (latest && (await (0, objects_js_1.areWhole)(shadow, [latest])))
        await (0, checkpoints_js_1.keepCheckpoint)(loop, checkpoints_js_1.LATEST, latest);
    await (0, checkpoints_js_1.dropCheckpoints)(loop, needed);
    return { loop, checkpoints, bytes };
}
function neededForResume(loop, checkpoints) {
    const workers = (0, lanes_js_1.workersOf)(loop);
    const works = [loop, ...workers].map(({ work }) => work);
    const unfinished = Object.values(loop.tasks.records).filter(({ status }) => status !== 'done');
    const changes = [
        ...unfinished.map(({ work }) => work),
        ...workers.map(({ saved }) => saved?.work),
        ...works.map(({ step }) => (step?.kind === 'land' ? undefined : step)),
    ];
    const trees = new Set([
        loop.parallel?.base?.tree,
        ...works.map(({ good }) => good?.tree),
        ...changes.flatMap((change) => [change?.from, change?.to]),
    ]);
    const holding = [...checkpoints].filter(([, tree]) => trees.has(tree)).map(([name]) => name);
    return ['0', checkpoints_js_1.LATEST, ...holding];
}
