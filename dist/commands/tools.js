"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.tools = void 0;
const control_js_1 = require("../actions/control.js");
const resume_js_1 = require("../actions/resume.js");
const select_js_1 = require("../actions/select.js");
const set_gates_js_1 = require("../actions/set-gates.js");
const start_task_js_1 = require("../actions/start-task.js");
const loop_js_1 = require("../loop/loop.js");
const options_js_1 = require("../loop/options.js");
const trust_js_1 = require("../loop/trust.js");
const config_js_1 = require("../store/config.js");
const terms_js_1 = require("../ui/terms.js");
const show_js_1 = require("./show.js");
const start_js_1 = require("./start.js");
const NAMED = { texts: { name: "The loop's id or name. By default, this conversation's loop." } };
const LIMITS = ['max_iterations', 'max_time', 'max_tokens'];
const orderOf = (caller, { given, texts }) => ({ caller, given, wanted: texts.name ?? '' });
exports.tools = [
    {
        name: 'ralph_start',
        description: 'Start a Ralph loop in this conversation, only when the user asks for one. Writes the task file .ralph/<name>.md; the loop ends when its boxes are all ticked.',
        options: ['name', 'max_iterations', 'items_per_iteration', 'reflect_every', 'reflect_instructions', 'force'],
        texts: {
            taskContent: 'The task in Markdown, with the sections Goals, Checklist (- [ ] items), Verification and Notes.',
        },
        required: ['name', 'taskContent'],
        spends: true,
        powers: powersToStart,
        async run(caller, args) {
            (0, trust_js_1.requirePermission)(caller, powersToStart(caller, args));
            const started = await (0, start_task_js_1.startTask)(caller, args.texts.taskContent ?? '', args.given);
            return { text: (0, terms_js_1.startMessage)(started, caller.syntax), drive: started.loop };
        },
    },
    {
        name: 'ralph_done',
        description: 'Leave a hand-off note for the next iteration, then end your reply. It does not complete the loop.',
        texts: { note: 'What you did, and what comes next.' },
        async run(caller, args) {
            const loop = await (0, control_js_1.leaveHandoff)(orderOf(caller, args), args.texts.note ?? '');
            return { text: `Noted for loop ${(0, loop_js_1.titleOf)(loop)}. End your reply now; the next iteration follows by itself.` };
        },
    },
    {
        name: 'ralph_status',
        description: 'Show a Ralph loop.',
        ...NAMED,
        reads: true,
        run: (caller, args) => (0, show_js_1.status)(orderOf(caller, args)),
    },
    {
        name: 'ralph_list',
        description: 'List the Ralph loops of this repository.',
        options: ['all'],
        reads: true,
        run: (caller, args) => (0, show_js_1.list)(orderOf(caller, args)),
    },
    {
        name: 'ralph_resume',
        description: 'Continue a paused or ended Ralph loop in this conversation, when the user asks.',
        ...NAMED,
        options: LIMITS,
        spends: true,
        powers(caller, { given, texts }) {
            const { loop } = (0, select_js_1.selectLoop)(caller, texts.name ?? '', 'resume');
            return (0, resume_js_1.powersToResume)(loop, (0, options_js_1.settingsIn)(given));
        },
        run: (caller, args) => (0, start_js_1.resumeLoop)({ ...orderOf(caller, args), hostArgs: [] }),
    },
    stopping('ralph_stop', 'Pause a Ralph loop, when the user asks. It can be resumed.', control_js_1.pauseLoop),
    stopping('ralph_cancel', 'End a Ralph loop, when the user asks.', control_js_1.cancelLoop),
    stopping('ralph_archive', 'Put away a paused or ended Ralph loop.', control_js_1.archiveLoop),
    {
        name: 'ralph_set_gates',
        description: "In a Ralph loop's first iteration, set the gates that its prompt asks for in words, and no others. A command, a push or a merge needs the user's permission.",
        options: ['review', 'accept', 'verify', 'protect', 'approve_each', 'deliver', 'autofix', 'merge', ...LIMITS],
        powers: (caller, { given }) => (0, set_gates_js_1.proposeGates)(caller, (0, options_js_1.settingsIn)(given)).powers,
        async run(caller, { given }) {
            const { loop, notices } = await (0, set_gates_js_1.setGates)(caller, (0, options_js_1.settingsIn)(given));
            return { text: ['The gates are now:', ...(0, terms_js_1.termsOf)(loop), ...notices].join('\n') };
        },
    },
];
function stopping(name, description, act) {
    return {
        name,
        description,
        ...NAMED,
        run: async (caller, args) => (0, show_js_1.stopped)(orderOf(caller, args), await act(orderOf(caller, args))),
    };
}
function powersToStart(caller, { given }) {
    const config = (0, config_js_1.readConfig)((0, config_js_1.findConfig)(caller.folder));
    const current = given.force ? (0, select_js_1.findLoop)(caller, '') : undefined;
    const replaces = current?.status === 'running' && (0, loop_js_1.belongsTo)(current, caller.session);
    return [
        ...(0, trust_js_1.powersOf)({ ...options_js_1.defaults, ...config, ...(0, options_js_1.settingsIn)(given) }, config),
        ...(replaces ? [`replace the running loop ${(0, loop_js_1.titleOf)(current)}`] : []),
    ];
}
