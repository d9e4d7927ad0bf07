"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.commands = void 0;
exports.resumeLoop = resumeLoop;
exports.readTypedPrompt = readTypedPrompt;
const node_os_1 = require("node:os");
const node_path_1 = require("node:path");
const control_js_1 = require("../actions/control.js");
const dry_run_js_1 = require("../actions/dry-run.js");
const ready_js_1 = require("../actions/ready.js");
const resume_js_1 = require("../actions/resume.js");
const select_js_1 = require("../actions/select.js");
const webhook_js_1 = require("../actions/webhook.js");
const errors_js_1 = require("../base/errors.js");
const caller_js_1 = require("../loop/caller.js");
const loop_js_1 = require("../loop/loop.js");
const options_js_1 = require("../loop/options.js");
const find_js_1 = require("../plans/find.js");
const dry_run_js_2 = require("../ui/dry-run.js");
const terms_js_1 = require("../ui/terms.js");
const headless_js_1 = require("./headless.js");
const SETTINGS = (0, options_js_1.settingsFrom)(undefined, 'both');
const START = [
    ...SETTINGS,
    'prompt_file',
    ...(0, options_js_1.settingsFrom)('start'),
    'worktree',
    'webhook',
    'force',
    'dry_run',
    'detach',
];
const preset = (name, summary) => ({
    slash: `ralph-${name}`,
    summary,
    takes: '<text...>',
    options: ['dry_run', 'detach'],
    verbatim: true,
    run: (call) => startLoop({ ...call, given: { ...call.given, preset: name } }),
});
exports.commands = [
    {
        verb: 'run',
        slash: 'ralph-loop',
        summary: 'Work on a prompt until it is done',
        takes: '[prompt...]',
        isProse: true,
        options: START,
        drives: true,
        run: startLoop,
    },
    {
        slash: 'ralph',
        summary: 'Work through a plan; by default the newest in .ralph/',
        takes: '[plan]',
        options: START,
        run: startPlan,
    },
    preset('check', "Work on a task until the project's checks pass"),
    preset('pr', 'Take a task to a reviewed draft pull request'),
    preset('delegate', 'Take a task to a merged pull request'),
    {
        verb: 'resume',
        slash: 'ralph-resume',
        summary: 'Continue a loop here, with any new limits',
        loop: true,
        options: [...SETTINGS, 'webhook', 'force', 'detach'],
        drives: true,
        run: resumeLoop,
    },
];
async function startLoop(call) {
    const { text, given, hostArgs } = call;
    const typed = given.prompt_file ? { text, notices: [] } : readTypedPrompt(text, call.caller.syntax);
    const request = { text: typed.text, given: typed.file ? { ...given, prompt_file: typed.file } : given, hostArgs };
    const caller = (0, headless_js_1.callerFor)({ ...call, given: request.given }, typed.text ? ['run', typed.text] : ['run']);
    const webhook = (0, webhook_js_1.webhookGiven)(caller, given);
    if (given.dry_run)
        return showDryRun(caller, request, typed.notices);
    const started = await (0, ready_js_1.start)(caller, request);
    (0, webhook_js_1.setWebhook)(started.loop, webhook);
    const notices = [...typed.notices, ...started.notices];
    if (webhook)
        notices.push(`What needs you, and the end, are posted to ${new URL(webhook).host}.`);
    return driven({ caller, given }, started.loop, (0, terms_js_1.startMessage)({ ...started, notices }, caller.syntax, given.detach));
}
async function showDryRun(caller, request, earlier) {
    return (0, dry_run_js_1.dryRun)(caller, request, (found) => {
        const run = { ...found, notices: [...earlier, ...found.notices] };
        return { text: (0, dry_run_js_2.dryRunMessage)(run), json: (0, dry_run_js_2.dryRunJson)(run), exitCode: run.problems.length > 0 ? 2 : 0 };
    });
}
async function startPlan(call) {
    if (call.text && call.given.plan)
        throw new errors_js_1.Refusal('The plan is named twice. Keep one.');
    const named = call.text.replace(/^@/, '') || call.given.plan;
    const plan = named ?? (0, find_js_1.newestPlan)(call.caller.folder);
    const outcome = await startLoop({ ...call, text: '', given: { ...call.given, plan } });
    return named ? outcome : { ...outcome, text: `Taking ${plan}, the newest plan in .ralph/.\n${outcome.text}` };
}
async function resumeLoop(call) {
    const earlier = (0, select_js_1.selectLoop)(call.caller, call.wanted, 'resume').loop;
    const needsRunner = earlier.parallel && call.caller.driver?.kind === 'conversation';
    const given = needsRunner ? { ...call.given, detach: true } : call.given;
    const caller = (0, headless_js_1.callerFor)({ ...call, given }, ['resume', earlier.id], earlier.settings.host);
    const webhook = (0, webhook_js_1.webhookGiven)(caller, given);
    const { loop, notices } = await (0, resume_js_1.resume)(caller, given.detach ? earlier.id : call.wanted, given, call.hostArgs);
    (0, webhook_js_1.setWebhook)(loop, webhook);
    const text = [`Ralph loop ${(0, loop_js_1.titleOf)(loop)} resumed.`, ...(0, terms_js_1.changedTerms)(earlier, loop), ...notices].join('\n');
    return driven({ caller, given }, loop, text);
}
async function driven({ caller, given }, loop, text) {
    if (given.detach)
        return (0, headless_js_1.inBackground)(caller, loop, text);
    if ((0, loop_js_1.hasRunner)(loop) || !given.hidden_check?.length)
        return { text, drive: loop };
    await (0, control_js_1.pauseLoop)({ caller, wanted: loop.id, given: {} });
    const next = `Type ${(0, caller_js_1.spell)(caller.syntax, 'resume')} to set it going.`;
    return { text: `${text}\nIt is paused, since the agent would otherwise see the command that you typed. ${next}` };
}
const VERBS = new Map([
    ['cancel', 'cancel'],
    ['abort', 'cancel'],
    ['stop', 'cancel'],
    ['pause', 'pause'],
    ['continue', 'resume'],
    ['resume', 'resume'],
    ['status', 'status'],
    ['list', 'list'],
]);
const ONLY_CAT = /^\$\(\s*(?:cat\s+|<\s*)([^\n]+?)\s*\)$|^`cat\s+([^\n`]+)`$/;
const ONE_FILE = /^"([^"$`]+)"$|^'([^']+)'$|^(?!-)((?:\\ |[^\s"'$`|&;<>()*?])+)$/;
const SHORT_CAP = /^-n[ =]?(\d+)(?:\s|$)|\s-n[ =]?(\d+)$/;
function readTypedPrompt(text, syntax) {
    const typed = text.trim();
    refuseCommandWord(typed, syntax);
    const file = fileInCat(typed);
    if (file)
        return { text: '', file, notices: [`Read the prompt from ${file}, as --prompt-file does. No shell was run.`] };
    const notices = [];
    if (typed.includes('$(cat')) {
        notices.push('$(cat ...) stays in the prompt as typed, since no shell is run. To read a file, use --prompt-file FILE.');
    }
    const cap = SHORT_CAP.exec(typed);
    if (cap) {
        const advice = `To limit the iterations, write --max-iterations ${cap[1] ?? cap[2]}.`;
        if (cap[0] === typed)
            throw new errors_js_1.Refusal(`-n is not an option, and there is no prompt. ${advice}`);
        notices.push(`${cap[0].trim()} stays in the prompt. ${advice}`);
    }
    return { text, notices };
}
function refuseCommandWord(typed, syntax) {
    const word = typed.toLowerCase().replace(/^(?:--|[–—])/, '');
    const verb = VERBS.get(word);
    if (!verb && word !== 'help')
        return;
    const ours = verb ? (0, caller_js_1.spell)(syntax, verb) : `${(0, caller_js_1.spell)(syntax, 'run')} --help`;
    throw new errors_js_1.Refusal(`No loop was started: did you mean ${ours}? If "${typed}" is the task, say it in more words.`);
}
function fileInCat(typed) {
    const [, inBrackets, inBackticks] = ONLY_CAT.exec(typed) ?? [];
    const argument = (inBrackets ?? inBackticks ?? '').replaceAll('\\"', '"');
    const [, doubleQuoted, singleQuoted, bare] = ONE_FILE.exec(argument) ?? [];
    if (!bare)
        return doubleQuoted ?? singleQuoted;
    const file = bare.replaceAll('\\ ', ' ');
    return file.startsWith('~/') ? (0, node_path_1.join)((0, node_os_1.homedir)(), file.slice(2)) : file;
}
