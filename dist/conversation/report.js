"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.announce = void 0;
exports.reportStop = reportStop;
exports.reportPermissionRequest = reportPermissionRequest;
const policy_js_1 = require("../sandbox/policy.js");
const notify_js_1 = require("../ui/notify.js");
const summary_js_1 = require("../ui/summary.js");
const webhook_js_1 = require("../ui/webhook.js");
const session_js_1 = require("./session.js");
async function reportStop(session, loop) {
    (0, session_js_1.unbind)(session);
    if (loop.status === 'running')
        return { show: `Ralph loop ${loop.id} has moved to another session.` };
    if (loop.sandbox)
        (0, policy_js_1.removeOwnFolder)(loop);
    return (0, session_js_1.withLines)(await (0, exports.announce)(loop), {
        show: (0, summary_js_1.summary)(loop, session.protocol.syntax),
        terminalSequence: (0, notify_js_1.notifyOf)(loop),
    });
}
const announce = async (loop) => [(await (0, webhook_js_1.postNews)(loop)) ?? []].flat();
exports.announce = announce;
function reportPermissionRequest(session) {
    const loop = (0, session_js_1.drivenLoop)(session);
    return loop?.status === 'running' ? { terminalSequence: (0, notify_js_1.notify)(loop, 'needs your permission to go on') } : {};
}
