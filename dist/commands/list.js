"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.commands = void 0;
const control_js_1 = require("../actions/control.js");
const caller_js_1 = require("../loop/caller.js");
const loop_js_1 = require("../loop/loop.js");
const options_js_1 = require("../loop/options.js");
const answer_js_1 = require("./answer.js");
const configure_js_1 = require("./configure.js");
const doctor_js_1 = require("./doctor.js");
const history_js_1 = require("./history.js");
const show_js_1 = require("./show.js");
const skip_js_1 = require("./skip.js");
const start_js_1 = require("./start.js");
const SETTINGS = (0, options_js_1.settingsFrom)(undefined, 'both');
const START = [...SETTINGS, 'prompt_file', ...(0, options_js_1.settingsFrom)('start'), 'worktree', 'force'];
const everywhere = (verb) => ({ verb, slash: (0, caller_js_1.slashName)(verb) });
const changing = (verb) => ({ ...everywhere(verb), loop: true, options: ['force'] });
const preset = (name, summary) => ({
    slash: (0, caller_js_1.slashName)(name),
    summary,
    takes: '<text...>',
    options: [],
    verbatim: true,
    run: (call) => (0, start_js_1.startLoop)({ ...call, given: { preset: name } }),
});
exports.commands = [
    {
        ...everywhere('run'),
        summary: 'Work on a prompt until it is done',
        takes: '[prompt...]',
        options: START,
        drives: true,
        run: start_js_1.startLoop,
    },
    {
        slash: (0, caller_js_1.slashName)('plan'),
        summary: 'Work through a plan; by default the newest in .ralph/',
        takes: '[plan]',
        options: START,
        run: start_js_1.startPlan,
    },
    preset('check', "Work on a task until the project's checks pass"),
    preset('pr', 'Take a task to a reviewed draft pull request'),
    preset('delegate', 'Take a task to a merged pull request'),
    { ...everywhere('status'), summary: 'Show a loop', loop: true, options: ['json'], handsBack: true, run: show_js_1.status },
    {
        ...everywhere('list'),
        summary: 'List the loops of this repository',
        options: ['all', 'json'],
        handsBack: true,
        run: show_js_1.list,
    },
    {
        ...changing('pause'),
        summary: 'Pause a loop after its current iteration',
        run: async (call) => (0, show_js_1.stopped)(call, await (0, control_js_1.pauseLoop)(call)),
    },
    {
        ...changing('resume'),
        summary: 'Continue a loop here, with any new limits',
        options: [...SETTINGS, 'force'],
        drives: true,
        run: start_js_1.resumeLoop,
    },
    {
        ...changing('cancel'),
        summary: 'End a loop',
        options: ['force', 'purge'],
        run: async (call) => (0, show_js_1.stopped)(call, await (0, control_js_1.cancelLoop)(call)),
    },
    {
        ...changing('steer'),
        summary: 'Give guidance for the next iteration',
        takes: '<text...>',
        verbatim: true,
        handsBack: true,
        run: async (call) => ({
            text: `Loop ${(0, loop_js_1.titleOf)(await (0, control_js_1.steerLoop)(call, call.text))} gets that with its next iteration.`,
        }),
    },
    skip_js_1.skip,
    {
        slash: 'approve-action',
        summary: "Answer the agent's request",
        takes: '[approve|reject] [note]',
        options: [],
        verbatim: true,
        run: answer_js_1.answerTyped,
    },
    {
        verb: 'approve',
        summary: "Approve the agent's request",
        loop: true,
        takes: '[note...]',
        options: [],
        verbatim: true,
        run: (call) => (0, answer_js_1.answer)(call, 'approve'),
    },
    {
        verb: 'reject',
        summary: "Reject the agent's request",
        loop: true,
        takes: '[note...]',
        options: [],
        verbatim: true,
        run: (call) => (0, answer_js_1.answer)(call, 'reject'),
    },
    {
        ...changing('finish'),
        summary: 'Accept the work in spite of its gates',
        run: async (call) => (0, show_js_1.stopped)(call, await (0, control_js_1.finishLoop)(call)),
    },
    {
        ...changing('archive'),
        summary: 'Put away a paused or ended loop',
        run: async (call) => ({ text: `Archived loop ${(0, loop_js_1.titleOf)(await (0, control_js_1.archiveLoop)(call))}. Listing with --all shows it.` }),
    },
    {
        ...everywhere('configure'),
        summary: "Store the project's checks, or propose some",
        takes: '[command...]',
        options: ['verify'],
        run: configure_js_1.configure,
    },
    { verb: 'log', summary: 'Show a line for each iteration', loop: true, options: ['json'], run: history_js_1.log },
    {
        verb: 'diff',
        summary: 'Show what one iteration, or the whole loop, changed',
        loop: true,
        takes: '[n]',
        options: [],
        run: history_js_1.diff,
    },
    {
        verb: 'rewind',
        summary: 'Put the files back as they were after iteration N',
        loop: true,
        takes: '[n]',
        options: ['dry_run'],
        run: history_js_1.rewindTo,
    },
    {
        verb: 'prune',
        summary: 'Drop the checkpoints of loops that ended some days ago; 7 by default',
        takes: '[days]',
        options: ['dry_run'],
        run: history_js_1.prune,
    },
    { verb: 'report', summary: 'Write a self-contained HTML report', loop: true, options: ['out'], run: history_js_1.report },
    {
        verb: 'watch',
        summary: 'Watch and control every loop of this repository',
        options: [],
        run: async (call) => (await import('./watch.js')).watch(call),
    },
    { verb: 'statusline', summary: "Print one line for Claude Code's status line", options: [], run: show_js_1.statusLine },
    { verb: 'doctor', summary: 'Say what is wrong with this install', options: ['host'], run: doctor_js_1.doctor },
];
