"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.checkOwnEdits = checkOwnEdits;
const diff_js_1 = require("../git/diff.js");
const run_js_1 = require("../git/run.js");
const shadow_js_1 = require("../git/shadow.js");
const snapshot_js_1 = require("../git/snapshot.js");
const loop_js_1 = require("../loop/loop.js");
const refusal_js_1 = require("../loop/refusal.js");
const text_js_1 = require("../loop/text.js");
const journal_js_1 = require("../store/journal.js");
const observe_js_1 = require("./observe.js");
async function checkOwnEdits(loop) {
    const before = (0, loop_js_1.latestSnapshot)(loop);
    if (loop.deliver === 'edit-only' || !before?.head || (await (0, run_js_1.isClean)(loop.folder)))
        return [];
    const shadow = (0, shadow_js_1.shadowOf)(loop);
    const changes = await (0, diff_js_1.changesBetween)(shadow, before.tree, (await (0, observe_js_1.peek)(loop))?.tree ?? before.tree, false);
    const names = (some) => (0, text_js_1.firstFew)(some.map(({ path }) => (0, run_js_1.readable)(path)), 10).join(', ');
    const status = (0, journal_js_1.readJournal)(loop).findLast(({ type }) => type === 'status');
    const stoppedAt = status?.type === 'status' && status.status !== 'running' ? Date.parse(status.at) : Infinity;
    const own = changes.filter(({ path }) => !(0, loop_js_1.isCutShort)(loop) || ((0, snapshot_js_1.statOf)(shadow.cwd, path)?.ctimeMs ?? 0) > stoppedAt);
    if (own.length > 0) {
        throw new refusal_js_1.Refusal(`Files were edited while the loop was stopped, and its pull request would publish that: ${names(own)}. Commit what should go in, stash the rest, and resume.`);
    }
    return changes.length > 0 ? [`Taken as the agent's work, for the pull request: ${names(changes)}`] : [];
}
