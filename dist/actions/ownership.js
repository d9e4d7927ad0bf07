"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.isBoundToSession = void 0;
exports.driverOf = driverOf;
exports.loopsInTheWay = loopsInTheWay;
exports.takeOwnership = takeOwnership;
exports.isFinishing = isFinishing;
exports.endOrphan = endOrphan;
const errors_js_1 = require("../base/errors.js");
const locate_js_1 = require("../base/locate.js");
const lock_js_1 = require("../base/lock.js");
const process_js_1 = require("../base/process.js");
const ignore_js_1 = require("../git/ignore.js");
const caller_js_1 = require("../loop/caller.js");
const loop_js_1 = require("../loop/loop.js");
const transitions_js_1 = require("../loop/transitions.js");
const catalogue_js_1 = require("../store/catalogue.js");
const sessions_js_1 = require("../store/sessions.js");
const state_js_1 = require("../store/state.js");
const select_js_1 = require("./select.js");
function driverOf({ seat, session }) {
    if (seat && session)
        return seat;
    throw new errors_js_1.Refusal("No session came with this call, so nothing could drive the loop. Ralph's hooks must be on and trusted; ralph doctor checks that.");
}
function loopsInTheWay(caller, place, force = false) {
    const rivals = (0, catalogue_js_1.openLoops)(place.folder).filter((loop) => loop.status === 'running' &&
        loop.id !== place.id &&
        ((0, locate_js_1.treeOf)(loop.folder) === (0, locate_js_1.treeOf)(place.folder) || (0, loop_js_1.belongsTo)(loop, caller.session)));
    for (const rival of rivals) {
        if (force)
            (0, select_js_1.ensureMayChange)(caller, rival, true);
        else {
            const fix = (0, loop_js_1.belongsTo)(rival, caller.session) || caller.syntax === 'terminal'
                ? `End it with ${(0, caller_js_1.spell)(caller.syntax, 'cancel', rival)}`
                : 'Let it finish';
            throw new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(rival)} is already active in this working tree. ${fix}, or add --force to replace it.`);
        }
    }
    return rivals;
}
async function takeOwnership(caller, place, force, write) {
    const { host, owner } = driverOf(caller);
    const repository = (0, locate_js_1.repositoryOf)(place.folder);
    await (0, ignore_js_1.hideOwnFiles)(place.folder);
    return (0, lock_js_1.withLock)(`${repository ? (0, locate_js_1.registryOf)(repository) : (0, locate_js_1.recordsRoot)(place.folder)}/lock`, () => {
        (0, catalogue_js_1.registerFolder)(place.folder);
        for (const rival of loopsInTheWay(caller, place, force))
            (0, state_js_1.updateLoop)(rival, (loop) => (0, transitions_js_1.cancel)(loop, `Loop ${place.id} replaced it.`));
        return write((loop) => {
            endOrphan(loop);
            if (!owner.headless)
                (0, sessions_js_1.bindSession)(place, caller.session);
            return (0, transitions_js_1.own)({ ...loop, host }, caller.session, owner);
        });
    });
}
function isFinishing(loop) {
    const { reason, owner } = loop;
    if ((reason !== 'user' && reason !== 'bypassed') || !owner?.process || !(0, process_js_1.isAlive)(owner.process))
        return false;
    return owner.headless || (0, exports.isBoundToSession)(loop);
}
const isBoundToSession = ({ id, folder, session_id }) => (0, sessions_js_1.loopOfSession)(folder, session_id)?.id === id;
exports.isBoundToSession = isBoundToSession;
function endOrphan({ owner }) {
    const driver = owner?.judge ?? owner?.process;
    if (owner?.job?.born && (0, process_js_1.isAlive)(owner.job) && !(driver && (0, process_js_1.isAlive)(driver)))
        (0, process_js_1.killTree)(owner.job.pid);
}
