"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.onPrompt = onPrompt;
const resume_js_1 = require("../actions/resume.js");
const errors_js_1 = require("../base/errors.js");
const driver_js_1 = require("../engine/driver.js");
const caller_js_1 = require("../loop/caller.js");
const loop_js_1 = require("../loop/loop.js");
const catalogue_js_1 = require("../store/catalogue.js");
const broken_turn_js_1 = require("./broken-turn.js");
const drive_js_1 = require("./drive.js");
const relevance_js_1 = require("./relevance.js");
const session_js_1 = require("./session.js");
const slash_js_1 = require("./slash.js");
async function onPrompt(session, input) {
    const typed = (0, relevance_js_1.commandIn)(input);
    const stale = await settleStale(session, input);
    const command = slash_js_1.slashCommands.find(({ slash }) => slash === typed?.name);
    if (!typed || !command)
        return stale;
    if (typed.plugin !== 'ralph-wiggum') {
        return {
            show: `/${input.command_name} is not ralph-wiggum's, though its name is the same. Ours is /ralph-wiggum:${typed.name}.`,
        };
    }
    const caller = (0, session_js_1.callerOf)(session, 'person');
    const outcome = await (0, slash_js_1.runSlash)(command, typed.text, caller).catch((error) => {
        if (error instanceof errors_js_1.Refusal)
            return { text: error.message };
        throw error;
    });
    if (!outcome.drive && namesHiddenCheck(command, typed.text))
        return answerUnseen(session, outcome.text);
    const yielded = command.handsBack && (0, catalogue_js_1.openLoops)(session.folder).find((loop) => loop.owner.yielded && (0, loop_js_1.belongsTo)(loop, session.id));
    const loop = outcome.drive ?? (yielded ? (await (0, resume_js_1.resume)(caller, yielded.id, {})).loop : undefined);
    if (!loop)
        return answerOnly(session, outcome.text);
    const clashes = outcome.drive ? ((await session.protocol.clashes?.(session.folder)) ?? []) : [];
    if (input.permission_mode === 'plan' && outcome.drive)
        return pauseInPlanMode(session, loop, outcome.text);
    const reply = await (0, drive_js_1.drive)(session, loop, {
        via: 'context',
        command: typed.name,
        promptIsKnown: loop.iteration === 0 && typed.text.includes(loop.prompt),
    });
    const show = [outcome.text, ...clashes, loop.iteration === 0 ? undefined : reply.show].filter(Boolean).join('\n');
    return { ...reply, show, blocks: reply.feed === undefined };
}
function pauseInPlanMode(session, loop, started) {
    const detail = 'The host is in plan mode, where the agent cannot change files. Leave that mode with Shift+Tab.';
    const paused = (0, driver_js_1.interrupt)(loop, 'permission', detail);
    const resumeCommand = (0, caller_js_1.spell)(session.protocol.syntax, 'resume');
    return answerOnly(session, `${started}\nIt is paused. ${paused.detail} Then type ${resumeCommand}.`);
}
function answerOnly(session, show) {
    const running = runningLoop(session);
    if (running)
        return { show, feed: `[Ralph] That command has been answered. Go on with iteration ${running.iteration}.` };
    (0, session_js_1.unbind)(session);
    return { show, blocks: true };
}
const namesHiddenCheck = (command, typed) => command.options.includes('hidden_check') && /[-—–]hidden[-_]?check/i.test(typed);
function answerUnseen(session, show) {
    const running = runningLoop(session);
    if (!running)
        return answerOnly(session, show);
    const why = 'the agent would otherwise see the hidden check that you typed';
    (0, driver_js_1.interrupt)(running, 'user', `It was paused, since ${why}.`);
    const resumeCommand = (0, caller_js_1.spell)(session.protocol.syntax, 'resume');
    return answerOnly(session, `${show}\nLoop ${running.id} is now paused, since ${why}. Type ${resumeCommand} to go on.`);
}
const runningLoop = (session) => (0, catalogue_js_1.openLoops)(session.folder).find((loop) => loop.status === 'running' && (0, loop_js_1.belongsTo)(loop, session.id));
async function settleStale(session, input) {
    try {
        const loop = (0, session_js_1.drivenLoop)(session);
        return loop && (0, session_js_1.isAnotherTurn)(session, loop) ? await (0, broken_turn_js_1.onBrokenTurn)(session, input) : {};
    }
    catch (error) {
        (0, session_js_1.unbind)(session);
        return { show: (0, errors_js_1.messageOf)(error) };
    }
}
