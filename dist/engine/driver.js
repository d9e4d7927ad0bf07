"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.interrupt = void 0;
exports.once = once;
exports.watchLoop = watchLoop;
exports.pauseOnFault = pauseOnFault;
exports.takeNotices = takeNotices;
const node_fs_1 = require("node:fs");
const errors_js_1 = require("../base/errors.js");
const locate_js_1 = require("../base/locate.js");
const loop_js_1 = require("../loop/loop.js");
const transitions_js_1 = require("../loop/transitions.js");
const driven_js_1 = require("../store/driven.js");
const read_js_1 = require("../store/read.js");
function once(loop, change) {
    let taken = false;
    const next = (0, driven_js_1.whileOwning)(loop, (current) => {
        taken = current.phase === loop.phase && current.owner.handed_at === loop.owner.handed_at;
        return taken ? change(current) : current;
    });
    return taken ? next : undefined;
}
function watchLoop(driven, driver, wanted) {
    const controller = new AbortController();
    const look = () => {
        if (driver.signal.aborted || driver.isOverruled?.() || !wanted((0, read_js_1.readLoop)(driven)))
            controller.abort();
    };
    let wasGone = false;
    const timer = setInterval(() => {
        try {
            const isGone = !(0, node_fs_1.existsSync)((0, locate_js_1.liveFile)(driven));
            if (driver.signal.aborted || !isGone || wasGone)
                look();
            wasGone = isGone;
        }
        catch (error) {
            if (error instanceof read_js_1.MissingState)
                controller.abort();
        }
    }, 300);
    const ensure = () => {
        look();
        controller.signal.throwIfAborted();
    };
    return { signal: controller.signal, look, ensure, stop: () => clearInterval(timer) };
}
const interrupt = (loop, reason, detail) => (0, driven_js_1.whileDriving)(loop, (current) => (0, transitions_js_1.pause)(current, reason, detail));
exports.interrupt = interrupt;
function pauseOnFault(loop, error) {
    try {
        (0, exports.interrupt)(loop, 'gate-error', `Ralph itself failed: ${(0, errors_js_1.messageOf)(error)}`);
    }
    catch {
    }
}
function takeNotices(loop) {
    if (loop.messages.notices.length === 0)
        return [];
    let notices = [];
    (0, driven_js_1.whileOwning)(loop, (current) => {
        notices = current.messages.notices;
        return (0, loop_js_1.update)(current, { messages: { notices: [] } });
    });
    return notices;
}
