"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.readHistory = readHistory;
exports.spansOf = spansOf;
exports.checkpointsOf = checkpointsOf;
exports.checkpointNamed = checkpointNamed;
exports.changedSinceJudged = changedSinceJudged;
const errors_js_1 = require("../base/errors.js");
const observe_js_1 = require("../engine/observe.js");
const diff_js_1 = require("../git/diff.js");
const shadow_js_1 = require("../git/shadow.js");
const loop_js_1 = require("../loop/loop.js");
const journal_js_1 = require("../store/journal.js");
async function readHistory(loop, patchBytes = 0) {
    const journal = (0, journal_js_1.readJournal)(loop);
    const iterations = (0, journal_js_1.iterationsOf)(journal);
    const spans = loop.settings.checkpoints ? [...spansOf(journal)] : [];
    const found = spans.length > 0
        ? await (0, diff_js_1.differences)((0, shadow_js_1.shadowOf)(loop), spans.map(([, span]) => span), patchBytes)
        : [];
    const byIteration = new Map(spans.map(([iteration], index) => [iteration, found[index]]));
    return {
        loop,
        journal,
        iterations: iterations.map((entry) => ({ ...entry, difference: byIteration.get(entry.iteration) })),
    };
}
function spansOf(journal) {
    const spans = new Map();
    let tree;
    for (const entry of journal) {
        if (entry.type === 'start')
            tree = entry.loop.base?.tree;
        if (entry.type === 'rewind')
            tree = entry.tree;
        if (entry.type !== 'iteration' || !entry.snapshot || !tree)
            continue;
        spans.set(entry.iteration, [spans.get(entry.iteration)?.[0] ?? tree, entry.snapshot.tree]);
        tree = entry.snapshot.tree;
    }
    return spans;
}
function checkpointsOf(loop, journal = (0, journal_js_1.readJournal)(loop)) {
    if (!loop.settings.checkpoints || !loop.work.base) {
        throw new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(loop)} has no checkpoints: ${loop.work.base ? 'the config turned them off' : 'they need git'}.`);
    }
    const named = (name, snapshot) => snapshot ? [[String(name), snapshot.tree]] : [];
    return new Map(journal.flatMap((entry) => {
        if (entry.type === 'start')
            return named(0, entry.loop.base);
        if (entry.type === 'rewind')
            return named(entry.undo.name, entry.undo);
        return entry.type === 'iteration' ? named(entry.iteration, entry.snapshot) : [];
    }));
}
function checkpointNamed(checkpoints, name) {
    const tree = checkpoints.get(name);
    if (tree)
        return tree;
    const names = [...checkpoints.keys()];
    const known = [
        `0 to ${names.findLast((each) => /^\d+$/.test(each))}`,
        ...names.filter((each) => each.startsWith('undo')),
    ];
    throw new errors_js_1.Refusal(`There is no checkpoint ${JSON.stringify(name)}. This loop has ${known.join(', ')}.`);
}
async function changedSinceJudged(loop) {
    const judged = loop.work.evidence.at(-1)?.content;
    if (!judged || loop.status === 'running')
        return false;
    const now = await (0, observe_js_1.peek)(loop).catch(() => null);
    return now !== null && now.content !== judged;
}
