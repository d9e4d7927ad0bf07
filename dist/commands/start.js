"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.startLoop = startLoop;
exports.startPlan = startPlan;
exports.resumeLoop = resumeLoop;
const resume_js_1 = require("../actions/resume.js");
const start_js_1 = require("../actions/start.js");
const errors_js_1 = require("../base/errors.js");
const loop_js_1 = require("../loop/loop.js");
const start_js_2 = require("../ui/start.js");
async function startLoop({ caller, text, given, hostArgs }) {
    const started = await (0, start_js_1.start)(caller, { text, given, hostArgs });
    return { text: (0, start_js_2.startMessage)(started, caller.syntax), drive: started.loop };
}
async function startPlan(call) {
    if (call.text && call.given.plan)
        throw new errors_js_1.Refusal('The plan is named twice. Keep one.');
    const named = call.text.replace(/^@/, '') || call.given.plan;
    const plan = named ?? (await import('../plans/find.js')).newestPlan(call.caller.folder);
    const outcome = await startLoop({ ...call, text: '', given: { ...call.given, plan } });
    return named ? outcome : { ...outcome, text: `Taking ${plan}, the newest plan in .ralph/.\n${outcome.text}` };
}
async function resumeLoop({ caller, wanted, given, hostArgs, }) {
    const { loop, notices } = await (0, resume_js_1.resume)(caller, wanted, given, hostArgs);
    return { text: [`Ralph loop ${(0, loop_js_1.titleOf)(loop)} resumed.`, ...(0, start_js_2.termsOf)(loop), ...notices].join('\n'), drive: loop };
}
