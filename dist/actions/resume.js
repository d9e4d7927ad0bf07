"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.powersToResume = void 0;
exports.resume = resume;
const errors_js_1 = require("../base/errors.js");
const locate_js_1 = require("../base/locate.js");
const caller_js_1 = require("../loop/caller.js");
const limits_js_1 = require("../loop/limits.js");
const loop_js_1 = require("../loop/loop.js");
const options_js_1 = require("../loop/options.js");
const transitions_js_1 = require("../loop/transitions.js");
const trust_js_1 = require("../loop/trust.js");
const config_js_1 = require("../store/config.js");
const seal_js_1 = require("../store/seal.js");
const state_js_1 = require("../store/state.js");
const adopt_js_1 = require("./adopt.js");
const own_edits_js_1 = require("./own-edits.js");
const ownership_js_1 = require("./ownership.js");
const prepare_js_1 = require("./prepare.js");
const select_js_1 = require("./select.js");
async function resume(caller, wanted, given, hostArgs = []) {
    const stored = (0, select_js_1.selectLoop)(caller, wanted, 'resume');
    (0, select_js_1.ensureMayChange)(caller, stored.loop, given.force);
    const { host } = (0, ownership_js_1.driverOf)(caller);
    const changed = (0, options_js_1.settingsIn)(given);
    const host_args = hostArgs.length > 0 || host !== stored.loop.host ? hostArgs : stored.loop.host_args;
    const wish = { ...stored.loop, ...changed, host_args };
    ensureResumable(caller, wish);
    ensureInReach(caller, wish);
    const restarts = 'plan' in changed || 'until_moved' in changed ? ['take stock of its work afresh'] : [];
    (0, trust_js_1.requirePermission)(caller, [...(0, exports.powersToResume)(stored.loop, wish), ...restarts]);
    const notices = await (0, prepare_js_1.checkCostLimit)(caller, wish, 'max_cost' in given);
    (0, ownership_js_1.loopsInTheWay)(caller, wish, given.force);
    notices.push(...(await (0, own_edits_js_1.checkOwnEdits)(wish, (0, state_js_1.stoppedAt)(stored))));
    const edited = acknowledgedEdits(stored.loop);
    const found = await (0, adopt_js_1.adoptForeign)(stored);
    const setup = { origin: found.folder, before: (0, seal_js_1.asSealed)(found) };
    const prepared = await (0, prepare_js_1.prepareGates)({ ...found, ...changed }, setup, { ...edited, ...changed });
    if (found.plan && caller.actor === 'person' && !found.yielded) {
        notices.push(...(await import('../gates/plan.js')).acceptEdits(prepared.loop, (0, state_js_1.stoppedAt)(stored)));
    }
    const loop = await (0, ownership_js_1.takeOwnership)(caller, found, given.force, (seat) => (0, state_js_1.updateLoop)(found, (current) => {
        (0, select_js_1.ensureMayChange)(caller, current, given.force);
        const cursor = host === current.host ? current.cursor : null;
        return (0, seal_js_1.seal)(seat({ ...current, ...changed, host_args, cursor, delivery: prepared.loop.delivery }));
    }));
    return { loop, notices: [...notices, ...prepared.notices] };
}
const powersToResume = (loop, wish) => [
    ...new Set([
        ...(0, trust_js_1.powersOf)(wish, (0, config_js_1.readConfig)((0, config_js_1.findConfig)(loop.folder))),
        ...(0, trust_js_1.widenings)(loop, wish),
        ...(0, trust_js_1.loosenings)(loop, wish),
    ]),
    ...Object.keys((0, seal_js_1.editedGates)(loop)?.gates ?? {}).map((key) => `go by the edited ${key} of its state file`),
];
exports.powersToResume = powersToResume;
function acknowledgedEdits(loop) {
    const edited = (0, seal_js_1.editedGates)(loop);
    if (!edited || loop.detail === edited.notice)
        return edited?.gates ?? {};
    (0, state_js_1.updateLoop)(loop, (current) => (0, transitions_js_1.pause)(current, 'gate-error', edited.notice));
    throw new errors_js_1.Refusal(edited.notice);
}
function ensureResumable({ syntax }, loop) {
    if (loop.status === 'completed')
        throw new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(loop)} is completed. Start a new one with ${(0, caller_js_1.spell)(syntax, 'run')}.`);
    if (loop.approval) {
        const answers = `${(0, caller_js_1.spell)(syntax, 'approve', loop)} or ${(0, caller_js_1.spell)(syntax, 'reject', loop)}`;
        throw new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(loop)} waits for the person's answer on: ${loop.approval.request}. Give it with ${answers}.`);
    }
    const limit = loop.phase === 'judging' ? undefined : (0, limits_js_1.limitReached)(loop);
    if (limit)
        throw new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(loop)}: ${limit.detail} Raise that: ${(0, caller_js_1.spell)(syntax, 'resume', loop)} --${limit.reason} MORE`);
}
function ensureInReach(caller, loop) {
    const [here, there] = [caller.folder, loop.folder].map((folder) => (0, locate_js_1.repositoryOf)(folder)?.top);
    if (here === there || !there || (0, ownership_js_1.driverOf)(caller).owner.headless)
        return;
    throw new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(loop)} works in another worktree. Resume it from a conversation in ${loop.folder}, or with ${(0, caller_js_1.spell)('terminal', 'resume', loop)}.`);
}
