"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.start = start;
exports.withBase = withBase;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const clock_js_1 = require("../base/clock.js");
const errors_js_1 = require("../base/errors.js");
const files_js_1 = require("../base/files.js");
const private_folder_js_1 = require("../base/private-folder.js");
const observe_js_1 = require("../engine/observe.js");
const checkpoints_js_1 = require("../git/checkpoints.js");
const ignore_js_1 = require("../git/ignore.js");
const run_js_1 = require("../git/run.js");
const shadow_js_1 = require("../git/shadow.js");
const worktree_js_1 = require("../git/worktree.js");
const caller_js_1 = require("../loop/caller.js");
const loop_js_1 = require("../loop/loop.js");
const options_js_1 = require("../loop/options.js");
const presets_js_1 = require("../loop/presets.js");
const tags_js_1 = require("../loop/tags.js");
const trust_js_1 = require("../loop/trust.js");
const catalogue_js_1 = require("../store/catalogue.js");
const config_js_1 = require("../store/config.js");
const seal_js_1 = require("../store/seal.js");
const state_js_1 = require("../store/state.js");
const ownership_js_1 = require("./ownership.js");
const prepare_js_1 = require("./prepare.js");
const purge_js_1 = require("./purge.js");
async function start(caller, { text, given, hostArgs = [] }) {
    (0, ownership_js_1.driverOf)(caller);
    const prompt = promptOf(caller, text, given);
    const config = (0, config_js_1.readConfig)((0, config_js_1.findConfig)(caller.folder));
    const promised = (0, tags_js_1.promiseIn)(prompt);
    const layers = {
        config,
        preset: given.preset ? presets_js_1.presets[given.preset] : {},
        prompt: promised ? { completion_promise: promised } : {},
        flag: (0, options_js_1.settingsIn)(given),
    };
    const origins = Object.fromEntries(Object.entries(layers).flatMap(([origin, layer]) => Object.keys(layer).map((key) => [key, origin])));
    const draft = (0, loop_js_1.newLoop)({
        id: await (0, catalogue_js_1.newId)(),
        folder: caller.folder,
        prompt,
        started_at: new Date().toISOString(),
        ...Object.assign({}, ...Object.values(layers)),
        phase: 'between',
        preset: given.preset ?? null,
        host_args: hostArgs,
    });
    if (given.preset === 'check' && draft.verify.length === 0) {
        throw new errors_js_1.Refusal(`This project has no checks yet. Add them with ${(0, caller_js_1.spell)(caller.syntax, 'configure')} "npm test", or run it bare for proposals.`);
    }
    (0, trust_js_1.requirePermission)(caller, (0, trust_js_1.powersOf)(draft, config));
    const notices = await (0, prepare_js_1.checkCostLimit)(caller, draft, 'max_cost' in given);
    if (!given.worktree)
        (0, ownership_js_1.loopsInTheWay)(caller, draft, given.force);
    const inherited = [origins.verify, origins.protect].includes('config') && (0, config_js_1.inheritedConfigNotice)(caller.folder);
    if (inherited)
        notices.push(inherited);
    const worktree = given.worktree ? await (0, worktree_js_1.addWorktree)(caller.folder, draft.id) : undefined;
    if (worktree)
        notices.push(worktree.notice);
    const place = { id: draft.id, folder: worktree?.folder ?? caller.folder };
    try {
        const located = { ...draft, ...place, plan: draft.plan && bringPlan(draft.plan, caller.folder, place.folder) };
        const prepared = await (0, prepare_js_1.prepareGates)(await withBase(located, notices), { origin: caller.folder });
        const cap = origins.max_iterations ? draft.max_iterations : Math.max(draft.max_iterations, 3 * prepared.workload);
        const ready = await withWorklist({ ...prepared.loop, max_iterations: cap, clock: (0, clock_js_1.awakeClock)() });
        const loop = await (0, ownership_js_1.takeOwnership)(caller, place, given.force, (seat) => (0, state_js_1.writeLoop)((0, seal_js_1.seal)(seat(ready))));
        return { loop, origins, notices: [...notices, ...prepared.notices] };
    }
    catch (error) {
        await (0, purge_js_1.purge)(place);
        await worktree?.remove();
        throw inherited && error instanceof errors_js_1.Refusal ? new errors_js_1.Refusal(`${error.message} ${inherited}`) : error;
    }
}
function promptOf(caller, text, { prompt_file: file, plan, until_moved }) {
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
    if (plan)
        return `Work through the plan in ${plan}.`;
    const example = until_moved ? 'Say what to do with each file' : 'Say what to do';
    throw new errors_js_1.Refusal(`There is no prompt. ${example}, as in: ${(0, caller_js_1.spell)(caller.syntax, 'run')} "Make the tests pass"`);
}
const pathOf = (folder, file) => (0, node_path_1.resolve)(folder, (0, node_fs_1.existsSync)((0, node_path_1.resolve)(folder, file)) ? file : file.replace(/^@/, ''));
function bringPlan(plan, origin, folder) {
    const inside = (0, node_path_1.relative)(origin, (0, node_path_1.resolve)(origin, plan.replaceAll('\\', '/')));
    if (inside.startsWith('..') || (0, node_path_1.isAbsolute)(inside))
        return (0, node_path_1.resolve)(origin, plan);
    if (folder !== origin && (0, node_fs_1.existsSync)((0, node_path_1.join)(origin, inside)))
        (0, node_fs_1.cpSync)((0, node_path_1.join)(origin, inside), (0, node_path_1.join)(folder, inside));
    return inside.replaceAll('\\', '/');
}
async function withBase(loop, notices) {
    (0, node_fs_1.mkdirSync)(loop.folder, { recursive: true });
    await (0, ignore_js_1.hideOwnFiles)(loop.folder);
    (0, private_folder_js_1.createPrivateFolder)(loop);
    (0, shadow_js_1.createShadow)(loop, loop.checkpoints);
    try {
        const shadow = (0, shadow_js_1.shadowOf)(loop);
        const snapshot = await (0, observe_js_1.snapshotOf)(shadow, true);
        notices.push(...(0, observe_js_1.skippedNotice)(snapshot.skipped));
        await (0, checkpoints_js_1.keepCheckpoint)(loop, 0, snapshot.tree);
        return { ...loop, base: { ...snapshot, clean: shadow.repository !== undefined && (await (0, run_js_1.isClean)(loop.folder)) } };
    }
    catch (error) {
        notices.push(`Ralph cannot follow the files here (${(0, errors_js_1.messageOf)(error)}). --stall, the test guards and checkpoints need git, and are off.`);
        return loop;
    }
}
async function withWorklist(loop) {
    if (!loop.base || !(loop.plan || loop.until_moved))
        return loop;
    return { ...loop, base: { ...loop.base, ...(await (0, observe_js_1.observe)(loop, false)).snapshot } };
}
