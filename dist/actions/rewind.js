"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.rewind = rewind;
const errors_js_1 = require("../base/errors.js");
const locate_js_1 = require("../base/locate.js");
const observe_js_1 = require("../engine/observe.js");
const checkpoints_js_1 = require("../git/checkpoints.js");
const restore_js_1 = require("../git/restore.js");
const shadow_js_1 = require("../git/shadow.js");
const caller_js_1 = require("../loop/caller.js");
const loop_js_1 = require("../loop/loop.js");
const trust_js_1 = require("../loop/trust.js");
const catalogue_js_1 = require("../store/catalogue.js");
const journal_js_1 = require("../store/journal.js");
const write_js_1 = require("../store/write.js");
const history_js_1 = require("./history.js");
const ownership_js_1 = require("./ownership.js");
const select_js_1 = require("./select.js");
async function rewind({ caller, wanted, given }, name) {
    if (!given.dry_run)
        (0, trust_js_1.requirePerson)(caller, 'rewind');
    const { loop } = (0, select_js_1.selectLoop)(caller, wanted, 'rewind');
    if (loop.removed_folder)
        throw new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(loop)} worked in ${loop.removed_folder}, which is gone. Its work is in: ralph diff ${loop.id}`);
    const checkpoints = (0, history_js_1.checkpointsOf)(loop);
    const tree = (0, history_js_1.checkpointNamed)(checkpoints, name);
    ensureIdle(loop);
    const shadow = (0, shadow_js_1.shadowOf)(loop);
    const present = (await (0, observe_js_1.peek)(loop));
    const restoration = await (0, restore_js_1.planRestoration)(shadow, present.tree, tree);
    if (given.dry_run || restoration.changes.length === 0)
        return { loop, ...restoration };
    const undo = `undo-${[...checkpoints.keys()].filter((each) => each.startsWith('undo')).length + 1}`;
    await (0, checkpoints_js_1.keepCheckpoint)(loop, undo, present.tree);
    (0, journal_js_1.record)(loop, [{ type: 'rewind', to: name, tree, undo: { name: undo, tree: present.tree } }]);
    await (0, restore_js_1.restore)(shadow, restoration.changes);
    if (loop.status !== 'completed') {
        const snapshot = await (0, observe_js_1.peek)(loop);
        const news = `The person has put the files back to checkpoint ${name}. Look at them afresh.`;
        (0, write_js_1.updateLoop)(loop, (now) => (0, loop_js_1.update)(now, {
            phase: now.phase === 'judging' ? 'between' : now.phase,
            messages: { feedback: [...(now.phase === 'judging' ? [] : now.messages.feedback), news] },
            work: { last: now.work.last && { ...now.work.last, snapshot } },
        }));
    }
    return { loop, ...restoration, undo };
}
function ensureIdle(loop) {
    const loops = (0, catalogue_js_1.listLoops)(loop.folder, { all: true }).loops.map((stored) => stored.loop);
    for (const other of loops.filter(({ folder }) => (0, locate_js_1.treeOf)(folder) === (0, locate_js_1.treeOf)(loop.folder))) {
        (0, ownership_js_1.endOrphan)(other);
        if (other.status === 'running') {
            throw new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(other)} is running on these files. Stop it first: ${(0, caller_js_1.spell)('terminal', 'pause', other)}`);
        }
        if ((0, ownership_js_1.isFinishing)(other)) {
            throw new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(other)} is still finishing its iteration. Try again when that has ended; if its conversation is idle, type anything there first.`);
        }
    }
}
