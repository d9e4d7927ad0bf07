"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.wake = wake;
const resume_js_1 = require("../actions/resume.js");
const clock_js_1 = require("../base/clock.js");
const errors_js_1 = require("../base/errors.js");
const process_js_1 = require("../base/process.js");
const edits_js_1 = require("../loop/edits.js");
const loop_js_1 = require("../loop/loop.js");
const retries_js_1 = require("../loop/retries.js");
const transitions_js_1 = require("../loop/transitions.js");
const catalogue_js_1 = require("../store/catalogue.js");
const driven_js_1 = require("../store/driven.js");
const notify_js_1 = require("../ui/notify.js");
const drive_js_1 = require("./drive.js");
const session_js_1 = require("./session.js");
async function wake(session) {
    const ownLoops = () => (0, catalogue_js_1.openLoops)(session.folder).filter((loop) => (0, loop_js_1.belongsTo)(loop, session.id));
    const sleeper = () => ownLoops().find(({ status, owner }) => status === 'paused' && owner.wake_at > 0);
    const isRunning = () => ownLoops().some(({ status }) => status === 'running');
    for (let tries = 0; tries < 150 && !sleeper() && (tries < 15 || isRunning()); tries++)
        await (0, clock_js_1.sleep)(200);
    const { wake_at = 0, handed_at } = sleeper()?.owner ?? {};
    if (!wake_at || wake_at - Date.now() > retries_js_1.LONGEST_WAIT_MS)
        return undefined;
    const time = wake_at > Date.now() ? wake_at + 2000 : Date.now() + 60_000;
    for (let loop = sleeper(); loop && loop.owner.handed_at === handed_at; loop = sleeper()) {
        if ((0, session_js_1.readOn)(session, loop).tokens > 0 || (loop.owner.process && !(0, process_js_1.isAlive)(loop.owner.process)))
            return undefined;
        if (Date.now() >= time)
            return goOn({ ...session, turn: undefined }, loop);
        await (0, clock_js_1.sleep)(Math.min(time - Date.now(), 5000));
    }
    return undefined;
}
async function goOn(session, loop) {
    if ((0, edits_js_1.hasEdits)(loop))
        return stayPaused(loop, 'Its state file was edited, and a resume shows how.');
    try {
        const resumed = await (0, resume_js_1.resume)((0, session_js_1.callerOf)(session, 'person'), loop.id, {});
        return (await (0, drive_js_1.drive)(session, resumed.loop, { via: 'context' })).feed;
    }
    catch (error) {
        return stayPaused(loop, (0, errors_js_1.messageOf)(error));
    }
}
function stayPaused(loop, cause) {
    const detail = `It could not go on after the usage limit. ${cause}`;
    (0, driven_js_1.whileOwning)(loop, (now) => ((0, loop_js_1.isOpen)(now) ? (0, transitions_js_1.pause)(now, 'gate-error', detail) : now));
    (0, notify_js_1.notifyDesktop)(loop, `is paused. ${detail}`);
    return undefined;
}
