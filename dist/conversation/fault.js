"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.onFault = onFault;
const errors_js_1 = require("../base/errors.js");
const driver_js_1 = require("../engine/driver.js");
const caller_js_1 = require("../loop/caller.js");
const fault_js_1 = require("../ui/fault.js");
const notify_js_1 = require("../ui/notify.js");
const relevance_js_1 = require("./relevance.js");
const session_js_1 = require("./session.js");
function onFault(session, input, error) {
    const loop = stopLoop(session, error);
    return { show: explain(session, error, loop), blocks: (0, relevance_js_1.commandIn)(input) !== undefined };
}
function stopLoop(session, error) {
    const loop = attempt(() => (0, session_js_1.drivenLoop)(session));
    attempt(() => (0, session_js_1.unbind)(session));
    if (loop?.owner.session !== session.id || loop.status !== 'running')
        return undefined;
    (0, driver_js_1.pauseOnFault)(loop, error);
    (0, notify_js_1.notifyDesktop)(loop, (0, fault_js_1.faultNews)(error));
    return loop;
}
function explain({ protocol: { syntax } }, error, loop) {
    if (error instanceof errors_js_1.Refusal)
        return `Ralph: ${error.message}`;
    if ((0, errors_js_1.fixFor)(error))
        return (0, fault_js_1.faultMessage)(error, syntax, loop);
    const advice = `Look with ${(0, caller_js_1.spell)(syntax, 'status')}, or run ralph doctor.`;
    return `Ralph failed: ${(0, errors_js_1.messageOf)(error).split('\n')[0]}. No loop is running now, and no prompt is lost. ${advice}`;
}
function attempt(step) {
    try {
        return step();
    }
    catch {
        return undefined;
    }
}
