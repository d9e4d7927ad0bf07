"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.draftLoop = draftLoop;
exports.fromEnvironment = fromEnvironment;
exports.promptOf = promptOf;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const errors_js_1 = require("../base/errors.js");
const files_js_1 = require("../base/files.js");
const caller_js_1 = require("../loop/caller.js");
const loop_js_1 = require("../loop/loop.js");
const options_js_1 = require("../loop/options.js");
const tags_js_1 = require("../loop/tags.js");
const trust_js_1 = require("../loop/trust.js");
const catalogue_js_1 = require("../store/catalogue.js");
const config_js_1 = require("../store/config.js");
const plan_js_1 = require("./issues/plan.js");
async function draftLoop(caller, request, attempt) {
    const { text, given, hostArgs = [] } = request;
    const id = await (0, catalogue_js_1.newId)();
    const prompt = (await attempt(() => promptOf(caller, text, given))) ?? '';
    const config = (await attempt(() => (0, config_js_1.readConfig)((0, config_js_1.findConfig)(caller.folder)))) ?? {};
    const inherited = (await attempt(fromEnvironment)) ?? {};
    const promised = (0, tags_js_1.promiseIn)(prompt);
    const layers = [
        ['config', given.write_plan ? forPlanning(config) : config],
        ['environment', inherited],
        ['preset', given.preset ? options_js_1.presets[given.preset] : {}],
        ['prompt', promised ? { completion_promise: promised } : {}],
        ['preset', given.issues ? { plan: (0, plan_js_1.issuesPlanOf)(id), commit: true } : {}],
        ['flag', { ...(0, options_js_1.settingsIn)(given), host_args: hostArgs }],
    ];
    const origins = Object.fromEntries(layers.flatMap(([origin, layer]) => Object.keys(layer).map((key) => [key, origin])));
    const loop = (0, loop_js_1.newLoop)({
        id,
        folder: caller.folder,
        prompt,
        started_at: new Date().toISOString(),
        phase: 'between',
        settings: Object.assign({}, ...layers.map(([, layer]) => layer)),
    });
    await attempt(() => checkPreset(caller, loop.settings));
    (0, trust_js_1.requirePermission)(caller, (0, trust_js_1.powersOf)(loop.settings, { ...config, ...inherited }));
    return { loop, origins };
}
function checkPreset({ syntax }, { preset, verify }) {
    if (preset !== 'check' || verify.length > 0)
        return;
    throw new errors_js_1.Refusal(`This project has no checks yet. Add them with ${(0, caller_js_1.spell)(syntax, 'configure')} "npm test", or run it bare for proposals.`);
}
function forPlanning({ max_time, max_tokens, max_cost, iteration_timeout, background_wait, notify, sandbox, }) {
    return (0, options_js_1.settingsIn)({ max_time, max_tokens, max_cost, iteration_timeout, background_wait, notify, sandbox });
}
function fromEnvironment() {
    const { RALPH_SANDBOX: sandbox } = process.env;
    return sandbox ? (0, options_js_1.settingsIn)({ sandbox: (0, options_js_1.readValue)('sandbox', sandbox, 'RALPH_SANDBOX') }) : {};
}
function promptOf(caller, text, { prompt_file: file, plan, issues, task, until_moved }) {
    if (issues && plan)
        throw new errors_js_1.Refusal('--issues and --plan are two sources of tasks. Keep one.');
    if (file && text)
        throw new errors_js_1.Refusal('There is both a prompt and --prompt-file. Keep one.');
    const prompt = file ? (0, files_js_1.readUsersFile)(pathOf(caller.folder, file), `The prompt file ${file}`, 1) : text;
    if (prompt.length > loop_js_1.MAX_PROMPT) {
        throw new errors_js_1.Refusal(`The prompt has ${prompt.length} characters, and the limit is 50,000. Put the detail in a file, and have the prompt point at it.`);
    }
    if (prompt.trim())
        return prompt;
    if (file)
        throw new errors_js_1.Refusal(`The prompt file ${file} is empty. Write the task in it.`);
    if (issues)
        return `Work through the GitHub issues that have the label ${issues}.`;
    if (plan && task?.length)
        return `Work on part of the plan in ${plan}.`;
    if (plan)
        return `Work through the plan in ${plan}.`;
    const example = until_moved ? 'Say what to do with each file' : 'Say what to do';
    throw new errors_js_1.Refusal(`There is no prompt. ${example}, as in: ${(0, caller_js_1.spell)(caller.syntax, 'run')} "Make the tests pass"`);
}
function pathOf(folder, file) {
    const asTyped = (0, node_path_1.resolve)(folder, file);
    return (0, node_fs_1.existsSync)(asTyped) ? asTyped : (0, node_path_1.resolve)(folder, file.replace(/^@/, ''));
}
