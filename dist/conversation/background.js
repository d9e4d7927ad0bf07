"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.awaitTasks = awaitTasks;
const clock_js_1 = require("../base/clock.js");
const background_js_1 = require("../hosts/background.js");
const values_js_1 = require("../loop/values.js");
const driven_js_1 = require("../store/driven.js");
const read_js_1 = require("../store/read.js");
const session_js_1 = require("./session.js");
async function awaitTasks(session, loop, tasks, message) {
    const { awaited = [], waits = 0 } = (0, session_js_1.bookmarkOf)(loop) ?? {};
    if (waits >= background_js_1.MOST_WAITS || !(0, background_js_1.mayBeWaiting)(message, loop.settings.completion_promise))
        return { awaited };
    const types = tasks.filter(({ id }) => !awaited.includes(id)).map(({ type }) => type);
    const deadline = Date.now() + (0, background_js_1.waitForTasks)(types, (0, values_js_1.milliseconds)(loop.settings.background_wait));
    let seen = loop;
    while (Date.now() < deadline && (0, read_js_1.readLoop)(loop).status === 'running') {
        const { waiting, cursor } = (0, session_js_1.readOn)(session, seen);
        if ((0, session_js_1.commandsIn)(waiting).length > 0)
            break;
        if (waiting.some((text) => text.startsWith('<task-notification'))) {
            (0, driven_js_1.whileDriving)(loop, (now) => (0, session_js_1.inTurn)((0, session_js_1.withBookmark)(now, { waits: waits + 1 }), undefined));
            return { reply: { show: `Ralph: a background task has ended, and iteration ${loop.iteration} goes on.` } };
        }
        seen = (0, session_js_1.withBookmark)(seen, { reader: cursor });
        await (0, clock_js_1.sleep)(200);
    }
    return { awaited: tasks.map(({ id }) => id) };
}
