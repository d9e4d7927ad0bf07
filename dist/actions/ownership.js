"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.isBoundToSession = void 0;
exports.takeOwnership = takeOwnership;
exports.ownershipLockOf = ownershipLockOf;
exports.driverOf = driverOf;
exports.loopsInTheWay = loopsInTheWay;
exports.isFinishing = isFinishing;
exports.endOrphan = endOrphan;
exports.ensureIdle = ensureIdle;
const node_path_1 = require("node:path");
const errors_js_1 = require("../base/errors.js");
const keep_awake_js_1 = require("../base/keep-awake.js");
const locate_js_1 = require("../base/locate.js");
const lock_js_1 = require("../base/lock.js");
const process_js_1 = require("../base/process.js");
const ignore_js_1 = require("../git/ignore.js");
const list_js_1 = require("../hosts/list.js");
const caller_js_1 = require("../loop/caller.js");
const loop_js_1 = require("../loop/loop.js");
const transitions_js_1 = require("../loop/transitions.js");
const catalogue_js_1 = require("../store/catalogue.js");
const write_js_1 = require("../store/write.js");
const select_js_1 = require("./select.js");
async function takeOwnership(caller, place, force, write) {
    const driver = driverOf(caller);
    await (0, ignore_js_1.hideOwnFiles)(place.folder);
    const owned = (0, lock_js_1.withLock)(ownershipLockOf(place), () => {
        (0, catalogue_js_1.registerFolder)(place.folder);
        for (const other of loopsInTheWay(caller, place, force)) {
            (0, write_js_1.updateLoop)(other, (loop) => (0, transitions_js_1.cancel)(loop, `Loop ${place.id} replaced it.`, 'person'));
        }
        return write((loop) => {
            endOrphan(loop);
            if (driver.kind === 'conversation')
                (0, catalogue_js_1.bindSession)(place, caller.session);
            return (0, transitions_js_1.own)(loop, caller.session, withFallbacks(driver, loop));
        });
    });
    if (driver.kind === 'conversation' && driver.process)
        (0, keep_awake_js_1.keepAwakeWhileActive)(driver.process.pid, (0, locate_js_1.liveFile)(owned));
    return owned;
}
function withFallbacks(driver, { settings }) {
    const fallbackEditsState = driver.kind === 'runner' && settings.fallback.some(list_js_1.agentEditsState);
    return fallbackEditsState ? { ...driver, agent_edits_state: true } : driver;
}
function ownershipLockOf({ folder }) {
    const repository = (0, locate_js_1.repositoryOf)(folder);
    return (0, node_path_1.join)(repository ? (0, locate_js_1.registryOf)(repository) : (0, locate_js_1.recordsRoot)(folder), 'lock');
}
function driverOf({ driver, session }) {
    if (driver && session)
        return driver;
    throw new errors_js_1.Refusal("No session came with this call, so nothing could drive the loop. Ralph's hooks must be on and trusted; ralph doctor checks that.");
}
function loopsInTheWay(caller, place, force = false) {
    const running = (0, catalogue_js_1.openLoops)(place.folder).filter(({ status, id }) => status === 'running' && id !== place.id);
    const others = running.filter((loop) => (0, locate_js_1.treeOf)(loop.folder) === (0, locate_js_1.treeOf)(place.folder) || (0, loop_js_1.belongsTo)(loop, caller.session));
    for (const other of others) {
        if (!force)
            throw refusalFor(caller, other);
        (0, select_js_1.ensureMayChange)(caller, other, true);
    }
    return others;
}
function refusalFor({ session, syntax }, other) {
    const mayEnd = (0, loop_js_1.belongsTo)(other, session) || syntax === 'terminal';
    const fix = mayEnd ? `End it with ${(0, caller_js_1.spell)(syntax, 'cancel', other)}` : 'Let it finish';
    return new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(other)} is already active in this working tree. ${fix}, or add --force to replace it.`);
}
function isFinishing(loop) {
    const { process } = loop.owner;
    const wasStopped = loop.reason === 'user' || loop.reason === 'bypassed';
    if (!wasStopped || !process || !(0, process_js_1.isAlive)(process))
        return false;
    return (0, loop_js_1.hasRunner)(loop) || (0, exports.isBoundToSession)(loop);
}
const isBoundToSession = ({ id, folder, owner }) => (0, catalogue_js_1.loopOfSession)(folder, owner.session)?.id === id;
exports.isBoundToSession = isBoundToSession;
function endOrphan({ owner }) {
    const parent = owner.judge ?? owner.process;
    if (parent && (0, process_js_1.isAlive)(parent))
        return;
    if (owner.job?.born && (0, process_js_1.isAlive)(owner.job))
        (0, process_js_1.killTree)(owner.job.pid);
}
function ensureIdle(folder) {
    const loops = (0, catalogue_js_1.listLoops)(folder, { all: true }).loops.map((stored) => stored.loop);
    for (const other of loops.filter((loop) => (0, locate_js_1.treeOf)(loop.folder) === (0, locate_js_1.treeOf)(folder))) {
        endOrphan(other);
        if (other.status === 'running') {
            throw new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(other)} is running on these files. Stop it first: ${(0, caller_js_1.spell)('terminal', 'pause', other)}`);
        }
        if (isFinishing(other)) {
            throw new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(other)} is still finishing its iteration. Try again when that has ended; if its conversation is idle, type anything there first.`);
        }
    }
}
