"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.pruneLoops = pruneLoops;
const errors_js_1 = require("../base/errors.js");
const lock_js_1 = require("../base/lock.js");
const checkpoints_js_1 = require("../git/checkpoints.js");
const lanes_js_1 = require("../loop/lanes.js");
const loop_js_1 = require("../loop/loop.js");
const trust_js_1 = require("../loop/trust.js");
const catalogue_js_1 = require("../store/catalogue.js");
const journal_js_1 = require("../store/journal.js");
const ownership_js_1 = require("./ownership.js");
const select_js_1 = require("./select.js");
const DAY_MS = 86_400_000;
async function pruneLoops(caller, which, dryRun) {
    if (!dryRun)
        (0, trust_js_1.requirePerson)(caller, 'prune');
    const chosen = () => (typeof which === 'string' ? [endedLoop(caller, which)] : oldLoops(caller, which));
    if (chosen().length === 0)
        return [];
    return (0, lock_js_1.withLockAsync)((0, ownership_js_1.ownershipLockOf)(caller), async () => {
        const pruned = [];
        for (const loop of chosen())
            pruned.push(await pruneLoop(loop, typeof which === 'string', dryRun));
        return pruned.filter(({ checkpoints, setAside }) => checkpoints + setAside.length > 0);
    });
}
const oldLoops = ({ folder }, days) => (0, catalogue_js_1.listLoops)(folder, { all: true }).loops.flatMap(({ loop }) => (isOld(loop, days) ? loop : []));
function endedLoop(caller, wanted) {
    const { loop } = (0, select_js_1.selectLoop)(caller, wanted, 'prune');
    if (isOld(loop, 0))
        return loop;
    throw new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(loop)} has not ended. End it first: ralph cancel ${loop.id}`);
}
function isOld(loop, days) {
    if ((0, loop_js_1.isOpen)(loop) || (0, ownership_js_1.isFinishing)(loop))
        return false;
    const lastUsed = Date.parse((0, journal_js_1.readJournal)(loop).at(-1)?.at ?? loop.started_at);
    return Date.now() - lastUsed >= days * DAY_MS;
}
async function pruneLoop(loop, isNamed, dryRun) {
    if (!loop.work.base)
        return { loop, checkpoints: 0, bytes: 0, setAside: [] };
    const kept = await (0, checkpoints_js_1.keptCheckpoints)(loop);
    const setAside = isNamed ? [] : onlyCopies(loop).filter(({ name }) => kept.has(name));
    const trees = [...setAside.flatMap(({ from, to }) => [from, to]), ...neededForResume(loop)];
    const checkpoints = [...kept.values()].filter((tree) => !trees.includes(tree)).length;
    const bytes = await (0, checkpoints_js_1.diskUseOf)(loop).catch(() => undefined);
    if (checkpoints > 0 && !dryRun)
        await (0, checkpoints_js_1.keepOnly)(loop, trees, { keepsCommits: setAside.length > 0 });
    return { loop, checkpoints, bytes, setAside: setAside.map(({ name }) => name) };
}
function onlyCopies(loop) {
    const journal = (0, journal_js_1.readJournal)(loop);
    const taskOf = new Map((0, journal_js_1.iterationsOf)(journal).map(({ iteration, task }) => [iteration, task]));
    const moves = journal.filter((entry) => entry.type === 'move');
    return moves.filter(({ name, iteration, from, to }) => {
        const isDone = loop.tasks.records[taskOf.get(iteration) ?? '']?.status === 'done';
        return !name.startsWith('before-') && from !== to && !isDone;
    });
}
function neededForResume(loop) {
    if (loop.status === 'completed')
        return [];
    const workers = (0, lanes_js_1.workersOf)(loop);
    const works = [loop, ...workers].map(({ work }) => work);
    const unfinished = Object.values(loop.tasks.records).filter(({ status }) => status !== 'done');
    const changes = [
        ...unfinished.map(({ work }) => work),
        ...workers.map(({ saved }) => saved?.work),
        ...works.map(({ step }) => (step?.kind === 'land' ? undefined : step)),
    ];
    const snapshots = works.flatMap(({ good, sorted, last }) => [good, sorted, last?.snapshot]);
    const trees = [loop.work.base, loop.parallel?.base, ...snapshots].flatMap((files) => files?.tree ?? []);
    return [...trees, ...changes.flatMap((change) => (change ? [change.from, change.to] : []))];
}
