"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.switchBack = exports.editedFiles = void 0;
exports.takeInPersonsEdits = takeInPersonsEdits;
exports.planPersonsEdits = planPersonsEdits;
exports.leftBranch = leftBranch;
exports.takeInLateEdits = takeInLateEdits;
exports.withEditsIn = withEditsIn;
exports.takeInPersonsCommits = takeInPersonsCommits;
exports.ensureOnBranchOfWork = ensureOnBranchOfWork;
const errors_js_1 = require("../base/errors.js");
const text_js_1 = require("../base/text.js");
const branch_js_1 = require("../git/branch.js");
const diff_js_1 = require("../git/diff.js");
const merge_trees_js_1 = require("../git/merge-trees.js");
const objects_js_1 = require("../git/objects.js");
const paths_js_1 = require("../git/paths.js");
const refs_js_1 = require("../git/refs.js");
const run_js_1 = require("../git/run.js");
const shadow_js_1 = require("../git/shadow.js");
const trees_js_1 = require("../git/trees.js");
const claims_js_1 = require("../loop/claims.js");
const loop_js_1 = require("../loop/loop.js");
const transitions_js_1 = require("../loop/transitions.js");
const driven_js_1 = require("../store/driven.js");
const journal_js_1 = require("../store/journal.js");
const good_js_1 = require("./good.js");
const ignored_files_js_1 = require("./ignored-files.js");
const whose_js_1 = require("./whose.js");
async function takeInPersonsEdits(loop, present) {
    const takeIn = await planPersonsEdits(loop, present);
    return takeIn ? (0, driven_js_1.whileOwning)(loop, takeIn) : loop;
}
async function planPersonsEdits(found, present) {
    const loop = (0, good_js_1.withFirstGood)(found);
    const { good } = loop.work;
    const sorted = loop.work.sorted ?? (0, loop_js_1.latestSnapshot)(loop);
    if (!good || !sorted || !present || (await leftBranch(loop)))
        return undefined;
    const ignored = (0, ignored_files_js_1.followIgnoredFiles)(loop, () => new whose_js_1.Authors(loop));
    if (present.tree === sorted.tree && present.head === sorted.head) {
        return ignored.length > 0 ? (now) => (0, transitions_js_1.withNotices)(now, ignored) : undefined;
    }
    const shadow = (0, shadow_js_1.shadowOf)(loop);
    const authors = new whose_js_1.Authors(loop);
    const commits = loop.worker ? [] : await personsCommits(loop, authors, sorted.head, present.head);
    const isOwnCommit = commits.length === 0 && sorted.head && present.head;
    const tasksFiles = async () => [
        ...(await (0, diff_js_1.pathsBetween)(shadow, good.tree, sorted.tree)),
        ...(isOwnCommit ? await (0, diff_js_1.pathsBetween)(shadow, sorted.head, present.head) : []),
    ];
    const edits = await authors.personsAmong(await changesSince(loop, sorted.tree, present.tree), tasksFiles);
    const edited = await withEdits(loop, good.tree, sorted.tree, edits);
    const tree = await withCommitted(shadow, edited.tree, commits, present);
    const content = [present, good].find((files) => files.tree === tree)?.content ?? tree;
    const head = commits.at(-1)?.id ?? good.head;
    const taken = commits.length === 0 ? await noticesOfWorkTaken(loop, sorted, present, edits) : [];
    const notices = [...ignored, ...taken, ...((0, claims_js_1.movesFiles)(loop) ? edited.notices : [])];
    return (now) => (0, transitions_js_1.withNotices)((0, good_js_1.withSorted)((0, good_js_1.withGoodTree)((0, good_js_1.withFirstGood)(now), { tree, content, head }), present), notices);
}
async function leftBranch(loop) {
    const { good } = loop.work;
    if (!good?.branch || loop.worker || !(0, claims_js_1.movesFiles)(loop) || (0, refs_js_1.checkedOut)(loop.folder) === good.branch)
        return undefined;
    const isAgents = new whose_js_1.Authors(loop).hasSwitched() && (!good.head || (await (0, branch_js_1.contains)(loop.folder, 'HEAD', good.head)));
    return isAgents ? undefined : good.branch.replace('refs/heads/', '');
}
async function takeInLateEdits(loop, move, present, except) {
    const { good } = loop.work;
    if (!good || present === move.to || loop.worker)
        return (same) => same;
    const changes = await (0, diff_js_1.changesBetween)((0, shadow_js_1.shadowOf)(loop), move.to, present, false);
    const edits = changes.filter(({ path }) => !except.includes(path));
    const { tree, notices } = await withEdits(loop, good.tree, move.to, edits);
    return (now) => (tree === good.tree ? now : (0, transitions_js_1.withNotices)((0, good_js_1.withGoodTree)(now, { tree }), notices));
}
async function withEditsIn(loop, entries, start) {
    const edits = entries.filter((entry) => entry.type === 'edits');
    const missing = await (0, objects_js_1.missingObjects)((0, shadow_js_1.shadowOf)(loop), edits.flatMap(({ from, to }) => [from, to]));
    let tree = start;
    for (const change of edits.filter(({ from, to }) => !missing.has(from) && !missing.has(to))) {
        ({ tree } = await (0, merge_trees_js_1.applyChange)((0, shadow_js_1.shadowOf)(loop), change, tree));
    }
    return tree;
}
const editedFiles = (loop) => new Set((0, journal_js_1.readJournal)(loop).flatMap((entry) => (entry.type === 'edits' ? entry.files : [])));
exports.editedFiles = editedFiles;
async function takeInPersonsCommits(view) {
    const { parallel } = view;
    const { tree, content, head } = view.work.good;
    let base = { tree, content, head: head, clean: true };
    if (parallel.base && parallel.landed) {
        const merged = await (0, merge_trees_js_1.applyChange)((0, shadow_js_1.shadowOf)(view), { from: parallel.landed, to: head }, parallel.base.tree);
        base = { ...parallel.base, tree: merged.tree, content: merged.tree };
    }
    return (0, driven_js_1.store)(view, { work: { base }, parallel: { ...parallel, landed: head } });
}
async function withEdits(loop, good, from, edits) {
    if (edits.length === 0)
        return { tree: good, notices: [] };
    const shadow = (0, shadow_js_1.shadowOf)(loop);
    const to = await (0, trees_js_1.treeWith)(shadow, from, edits);
    const { tree, conflicts } = await (0, merge_trees_js_1.applyChange)(shadow, { from, to }, good);
    const known = (0, exports.editedFiles)(loop);
    const files = edits.filter(({ path }) => !conflicts.includes(path)).map(({ path }) => (0, run_js_1.readable)(path));
    const news = files.filter((file) => !known.has(file));
    (0, journal_js_1.record)(loop, [{ type: 'edits', iteration: loop.iteration, from, to: loop.worker ? from : to, files: news }]);
    const notices = [];
    if (news.length > 0 && tree !== good)
        notices.push(`Not the agent's work, so Ralph neither commits it nor sets it aside: ${listed(news)}`);
    if (conflicts.length > 0) {
        const mixed = listed(conflicts.map(run_js_1.readable));
        notices.push(`Your edits to ${mixed} are mixed with the agent's unfinished work, so they are kept or set aside with it.`);
    }
    return { tree, notices };
}
async function noticesOfWorkTaken(loop, before, present, edits) {
    const { base, good } = loop.work;
    if (!base?.head || !good?.head || !before.head || !present.head || loop.worker)
        return [];
    if (base.clean && good.tree === base.tree)
        return [];
    const between = (from, to) => (0, diff_js_1.pathsBetween)((0, shadow_js_1.shadowOf)(loop), from, to);
    const atStart = base.clean ? [] : (await between(base.head, base.tree)).map(run_js_1.readable);
    const persons = new Set([...atStart, ...(0, exports.editedFiles)(loop)]);
    persons.delete((0, paths_js_1.planFromTop)(loop));
    if (persons.size === 0)
        return [];
    const wasUncommitted = new Set(await between(before.head, before.tree));
    const stays = new Set([...(await between(present.head, present.tree)), ...edits.map(({ path }) => path)]);
    const gone = (await between(good.head, good.tree)).filter((path) => persons.has((0, run_js_1.readable)(path)) && wasUncommitted.has(path) && !stays.has(path));
    const inCommits = new Set(await between(before.head, present.head));
    const committed = gone.filter((path) => inCommits.has(path)).map(run_js_1.readable);
    const undone = gone.filter((path) => !inCommits.has(path)).map(run_js_1.readable);
    const notices = [];
    if (committed.length > 0)
        notices.push(`The agent has committed your uncommitted work in: ${listed(committed)}`);
    if (undone.length > 0) {
        const rewind = `ralph rewind ${loop.id} ${Math.max(loop.iteration - 1, 0)}`;
        notices.push(`The agent has undone your uncommitted work in: ${listed(undone)}. This brings it back: ${rewind}`);
    }
    return notices;
}
async function changesSince(loop, sorted, present) {
    const changes = await (0, diff_js_1.changesBetween)((0, shadow_js_1.shadowOf)(loop), sorted, present, false);
    if (!loop.work.rewinding)
        return changes;
    const unlikeTarget = new Set(await (0, diff_js_1.pathsBetween)((0, shadow_js_1.shadowOf)(loop), loop.work.rewinding, present));
    return changes.filter(({ path }) => unlikeTarget.has(path));
}
async function personsCommits(loop, authors, from, to) {
    if (!to || from === to)
        return [];
    const commits = await (0, branch_js_1.commitsBetween)(loop.folder, from, to);
    if (commits.length === 0)
        return authors.hasMovedBranch() ? [] : [{ id: to, parent: from, message: '' }];
    return commits.filter(({ id, message }) => !authors.hasStored(id) && !message.includes(`Ralph loop ${loop.id},`));
}
async function withCommitted(shadow, tree, commits, present) {
    const [first, last] = [commits.at(0), commits.at(-1)];
    if (!first?.parent || !last)
        return tree;
    const committed = new Set(await (0, diff_js_1.pathsBetween)(shadow, first.parent, last.id));
    const differing = await (0, diff_js_1.changesBetween)(shadow, tree, present.tree, false);
    const uncommitted = new Set(await (0, diff_js_1.pathsBetween)(shadow, last.id, present.tree));
    return (0, trees_js_1.treeWith)(shadow, tree, differing.filter(({ path }) => committed.has(path) && !uncommitted.has(path)));
}
const listed = (files) => (0, text_js_1.firstFew)(files, 10).join(', ');
async function ensureOnBranchOfWork(loop) {
    const branch = await leftBranch(loop);
    const { good, step } = loop.work;
    const sorted = loop.work.sorted ?? (0, loop_js_1.latestSnapshot)(loop);
    const isUnfinished = step !== null || loop.phase !== 'between' || sorted?.tree !== good?.tree;
    if (branch && isUnfinished && (await (0, refs_js_1.headOf)(loop.folder)) !== sorted?.head)
        throw new errors_js_1.Refusal((0, exports.switchBack)(branch));
}
const switchBack = (branch) => `The work belongs on the branch ${branch}, which is no longer checked out. Switch back to it, and resume.`;
exports.switchBack = switchBack;
