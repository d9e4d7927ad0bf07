"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.draftLoop = draftLoop;
exports.fromEnvironment = fromEnvironment;
const errors_js_1 = require("../base/errors.js");
const caller_js_1 = require("../loop/caller.js");
const loop_js_1 = require("../loop/loop.js");
const options_js_1 = require("../loop/options.js");
const tags_js_1 = require("../loop/tags.js");
const trust_js_1 = require("../loop/trust.js");
const catalogue_js_1 = require("../store/catalogue.js");
const config_js_1 = require("../store/config.js");
const plan_js_1 = require("./issues/plan.js");
const prompt_js_1 = require("./prompt.js");
async function draftLoop(caller, request, attempt) {
    const { text, given, hostArgs = [] } = request;
    const id = await (0, catalogue_js_1.newId)();
    const prompt = (await attempt(() => (0, prompt_js_1.promptOf)(caller, text, given))) ?? '';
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
