"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.refusedHostsOf = exports.failedRun = exports.asSentence = void 0;
exports.kindOfStatus = kindOfStatus;
exports.endedEarly = endedEarly;
const text_js_1 = require("../base/text.js");
const confine_js_1 = require("../sandbox/confine.js");
function kindOfStatus(status) {
    if (status === 429)
        return 'rate-limit';
    if (!status || status >= 500 || status === 408 || status === 409)
        return 'transient';
    if (status === 401 || status === 403)
        return 'auth';
    return status === 400 || status === 413 ? 'bad-conversation' : 'fatal';
}
function endedEarly(label, { code, timedOut }, stderr) {
    if (timedOut)
        return { kind: 'timeout', detail: `${label} gave no answer in time.` };
    const how = typeof code === 'number' ? `exit code ${code}` : code;
    const said = (0, text_js_1.oneLine)((0, text_js_1.inert)(stderr).replace(/^WARNING.*|^- To .*/gm, ''), 400);
    return { kind: 'crash', detail: `${label} ended early (${how})${said ? `: ${said}` : '.'}` };
}
const asSentence = (message) => (0, text_js_1.oneLine)(message, 400).replace(/\.?$/, '.');
exports.asSentence = asSentence;
const failedRun = (failure) => ({
    delivered: false,
    message: '',
    tokens: 0,
    cost: 0,
    denials: [],
    failure,
});
exports.failedRun = failedRun;
const refusedHostsOf = (output) => (0, confine_js_1.refusedHostsIn)(output).map((host) => ({ tool: `the host ${host}`, allow: `--open host:${host}` }));
exports.refusedHostsOf = refusedHostsOf;
