"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.leaveHandoff = exports.archiveLoop = exports.pauseLoop = void 0;
exports.changeLoop = changeLoop;
exports.cancelLoop = cancelLoop;
exports.finishLoop = finishLoop;
exports.checkGuidance = checkGuidance;
exports.ensureOpen = ensureOpen;
const errors_js_1 = require("../base/errors.js");
const placeholders_js_1 = require("../base/placeholders.js");
const process_js_1 = require("../base/process.js");
const conversation_tools_js_1 = require("../engine/conversation-tools.js");
const worktrees_js_1 = require("../engine/lanes/worktrees.js");
const moves_js_1 = require("../engine/moves.js");
const settle_js_1 = require("../engine/settle.js");
const caller_js_1 = require("../loop/caller.js");
const lanes_js_1 = require("../loop/lanes.js");
const loop_js_1 = require("../loop/loop.js");
const transitions_js_1 = require("../loop/transitions.js");
const trust_js_1 = require("../loop/trust.js");
const persons_edits_js_1 = require("../steps/persons-edits.js");
const catalogue_js_1 = require("../store/catalogue.js");
const write_js_1 = require("../store/write.js");
const list_js_1 = require("../work/list.js");
const ownership_js_1 = require("./ownership.js");
const purge_js_1 = require("./purge.js");
const resume_js_1 = require("./resume.js");
const select_js_1 = require("./select.js");
const MAX_GUIDANCE = 10_000;
async function changeLoop({ caller, wanted, given }, verb, change) {
    const guarded = (loop) => {
        (0, select_js_1.ensureMayChange)(caller, loop, given.force);
        return change(loop);
    };
    const stored = (0, select_js_1.selectLoop)(caller, wanted, verb);
    guarded(stored.loop);
    (0, ownership_js_1.endOrphan)(stored.loop);
    if (stored.loop.sandbox && stored.loop.reason === 'interrupted')
        (0, placeholders_js_1.removePlaceholders)(stored.loop.folder);
    if (stored.loop.status !== 'running')
        (0, conversation_tools_js_1.recordCutShort)(stored);
    const loop = (0, write_js_1.updateLoop)(await (0, resume_js_1.adoptForeign)(stored), guarded);
    const idle = stored.loop.status === 'paused' && !(0, ownership_js_1.isFinishing)(stored.loop);
    if (idle && caller.actor === 'person' && !(0, loop_js_1.isOpen)(loop) && (0, ownership_js_1.isBoundToSession)(loop))
        (0, catalogue_js_1.unbindSession)(loop.folder, loop.owner.session);
    if (loop.parallel && !(0, loop_js_1.isOpen)(loop))
        await removeWorktreesIfUndriven(loop);
    const hasEnded = (0, loop_js_1.isOpen)(stored.loop) && !(0, loop_js_1.isOpen)(loop) && !given.purge;
    return hasEnded && !(0, ownership_js_1.isFinishing)(loop) ? leaveFiles(loop) : loop;
}
async function leaveFiles(ended) {
    const hasLeftovers = ended.work.step || (await (0, list_js_1.workOf)(ended).abandoned?.(ended));
    if (!hasLeftovers || ended.removed_folder || (await (0, persons_edits_js_1.leftBranch)(ended)))
        return ended;
    return (0, settle_js_1.settleFiles)(await (0, moves_js_1.takeInPause)(ended));
}
async function removeWorktreesIfUndriven(loop) {
    if (loop.removed_folder || (loop.owner.process && (0, process_js_1.isAlive)(loop.owner.process)))
        return;
    await (0, worktrees_js_1.removeWorktrees)(loop);
}
const pauseLoop = (request) => changeLoop(request, 'pause', (loop) => {
    ensureOpen(loop, 'pause');
    if (loop.status === 'paused' && !loop.owner.yielded)
        return (0, loop_js_1.update)(loop, { owner: { wake_at: 0 } });
    return (0, transitions_js_1.pause)(loop, 'user', `${who(request)} paused it.`, request.caller.actor);
});
exports.pauseLoop = pauseLoop;
async function cancelLoop(request) {
    const { caller, given } = request;
    if (given.purge)
        (0, trust_js_1.requirePerson)(caller, 'cancel');
    const loop = await changeLoop(request, 'cancel', (loop) => {
        if (!given.purge && !(0, lanes_js_1.hasWorktrees)(loop))
            ensureOpen(loop, 'cancel');
        return (0, loop_js_1.isOpen)(loop) ? (0, transitions_js_1.cancel)(loop, `${who(request)} cancelled it.`, caller.actor) : loop;
    });
    if (given.purge)
        await (0, purge_js_1.purgeCancelled)(loop);
    return loop;
}
function finishLoop(request) {
    (0, trust_js_1.requirePerson)(request.caller, 'finish');
    return changeLoop(request, 'finish', (loop) => {
        if (loop.status === 'completed')
            throw new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(loop)} is completed already.`);
        return { ...(0, transitions_js_1.complete)(loop, 'bypassed'), detail: 'You accepted the work without its gates.' };
    });
}
const archiveLoop = (request) => changeLoop(request, 'archive', (loop) => {
    if (loop.status !== 'running' && !loop.owner.yielded)
        return { ...loop, archived: true };
    throw new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(loop)} is running. Stop it first with ${(0, caller_js_1.spell)(request.caller.syntax, 'pause', loop)}.`);
});
exports.archiveLoop = archiveLoop;
function checkGuidance(text) {
    if (text.length <= MAX_GUIDANCE)
        return text.trim();
    throw new errors_js_1.Refusal(`That is ${text.length} characters, and the limit is 10,000. Put the detail in a file and point at it.`);
}
const leaveHandoff = (request, handoff) => changeLoop(request, 'status', (loop) => {
    if (loop.status !== 'running')
        throw new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(loop)} is ${loop.status}, so there is no iteration to end.`);
    return (0, loop_js_1.update)(loop, { messages: { handoff: checkGuidance(handoff) } });
});
exports.leaveHandoff = leaveHandoff;
function ensureOpen(loop, verb) {
    if (!(0, loop_js_1.isOpen)(loop))
        throw new errors_js_1.Refusal(`There is nothing to ${verb}: loop ${(0, loop_js_1.titleOf)(loop)} is ${loop.archived ? 'archived' : loop.status} already.`);
}
const who = ({ caller }) => (caller.actor === 'person' ? 'You' : 'The agent');
