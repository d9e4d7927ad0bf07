"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.checkPersonsEdits = checkPersonsEdits;
const errors_js_1 = require("../base/errors.js");
const text_js_1 = require("../base/text.js");
const end_iteration_js_1 = require("../engine/end-iteration.js");
const diff_js_1 = require("../git/diff.js");
const run_js_1 = require("../git/run.js");
const shadow_js_1 = require("../git/shadow.js");
const loop_js_1 = require("../loop/loop.js");
const persons_edits_js_1 = require("../steps/persons-edits.js");
async function checkPersonsEdits(loop, stoppedAt) {
    const before = (0, loop_js_1.latestSnapshot)(loop);
    if (loop.parallel)
        return [];
    if (loop.settings.deliver === 'edit-only' || !before?.head || loop.work.step)
        return [];
    const shadow = (0, shadow_js_1.shadowOf)(loop);
    const uncommitted = new Set(await (0, run_js_1.uncommittedIn)(loop.folder));
    if (uncommitted.size === 0)
        return [];
    const since = await (0, diff_js_1.changesBetween)(shadow, before.tree, (await (0, end_iteration_js_1.peek)(loop))?.tree ?? before.tree, false);
    const changes = since.filter(({ path }) => uncommitted.has(path));
    const names = (some) => (0, text_js_1.firstFew)(some.map(({ path }) => (0, run_js_1.readable)(path)), 10).join(', ');
    const own = changes.filter(({ path }) => (0, persons_edits_js_1.isPersonsEdit)(loop, path, stoppedAt));
    if (own.length > 0) {
        throw new errors_js_1.Refusal(`Files were edited while the loop was stopped, and its pull request would publish that: ${names(own)}. Commit what should go in, stash the rest, and resume.`);
    }
    return changes.length > 0 ? [`Taken as the agent's work, for the pull request: ${names(changes)}`] : [];
}
