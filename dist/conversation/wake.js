"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.wake = wake;
const resume_js_1 = require("../actions/resume.js");
const clock_js_1 = require("../base/clock.js");
const process_js_1 = require("../base/process.js");
const loop_js_1 = require("../loop/loop.js");
const retries_js_1 = require("../loop/retries.js");
const catalogue_js_1 = require("../store/catalogue.js");
const drive_js_1 = require("./drive.js");
const session_js_1 = require("./session.js");
async function wake(session) {
    const sleeper = () => (0, catalogue_js_1.openLoops)(session.folder).find((loop) => (0, loop_js_1.belongsTo)(loop, session.id) && loop.status === 'paused' && loop.owner.wake_at > 0);
    for (let tries = 0; tries < 15 && !sleeper(); tries++)
        await (0, clock_js_1.sleep)(200);
    const { wake_at = 0, handed_at } = sleeper()?.owner ?? {};
    if (!wake_at || wake_at - Date.now() > retries_js_1.LONGEST_WAIT_MS)
        return undefined;
    const time = wake_at > Date.now() ? wake_at + 2000 : Date.now() + 60_000;
    for (let loop = sleeper(); loop && loop.owner.handed_at === handed_at; loop = sleeper()) {
        if ((0, session_js_1.readOn)(session, loop).tokens > 0 || (loop.owner.process && !(0, process_js_1.isAlive)(loop.owner.process)))
            return undefined;
        if (Date.now() >= time) {
            const woken = { ...session, turn: undefined };
            const resumed = await (0, resume_js_1.resume)((0, session_js_1.callerOf)(woken, 'person'), loop.id, {});
            return (await (0, drive_js_1.drive)(woken, resumed.loop, { via: 'context' })).feed;
        }
        await (0, clock_js_1.sleep)(Math.min(time - Date.now(), 5000));
    }
    return undefined;
}
