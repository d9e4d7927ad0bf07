"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.startLoop = startLoop;
exports.startPlan = startPlan;
exports.resumeLoop = resumeLoop;
const control_js_1 = require("../actions/control.js");
const resume_js_1 = require("../actions/resume.js");
const start_js_1 = require("../actions/start.js");
const errors_js_1 = require("../base/errors.js");
const caller_js_1 = require("../loop/caller.js");
const loop_js_1 = require("../loop/loop.js");
const start_js_2 = require("../ui/start.js");
const typed_prompt_js_1 = require("./typed-prompt.js");
async function startLoop({ caller, text, given, hostArgs }) {
    const typed = given.prompt_file ? { text, notices: [] } : (0, typed_prompt_js_1.readTypedPrompt)(text, caller.syntax);
    const withFile = typed.file ? { ...given, prompt_file: typed.file } : given;
    const started = await (0, start_js_1.start)(caller, { text: typed.text, given: withFile, hostArgs });
    const notices = [...typed.notices, ...started.notices];
    return driven({ caller, given }, started.loop, (0, start_js_2.startMessage)({ ...started, notices }, caller.syntax));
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
    const text = [`Ralph loop ${(0, loop_js_1.titleOf)(loop)} resumed.`, ...(0, start_js_2.termsOf)(loop), ...notices].join('\n');
    return driven({ caller, given }, loop, text);
}
async function driven({ caller, given }, loop, text) {
    if ((0, loop_js_1.hasRunner)(loop) || !given.hidden_check?.length)
        return { text, drive: loop };
    await (0, control_js_1.pauseLoop)({ caller, wanted: loop.id, given: {} });
    const next = `Type ${(0, caller_js_1.spell)(caller.syntax, 'resume')} to set it going.`;
    return { text: `${text}\nIt is paused, since the agent would otherwise see the command that you typed. ${next}` };
}
