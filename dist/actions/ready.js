"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.readyLoop = readyLoop;
exports.start = start;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const attempt_js_1 = require("../base/attempt.js");
const clock_js_1 = require("../base/clock.js");
const errors_js_1 = require("../base/errors.js");
const process_js_1 = require("../base/process.js");
const setup_js_1 = require("../checks/setup.js");
const tools_js_1 = require("../checks/tools.js");
const trial_js_1 = require("../checks/trial.js");
const worktree_js_1 = require("../git/worktree.js");
const loop_js_1 = require("../loop/loop.js");
const config_js_1 = require("../store/config.js");
const secrets_js_1 = require("../store/secrets.js");
const write_js_1 = require("../store/write.js");
const draft_js_1 = require("./draft.js");
const examine_host_js_1 = require("./examine-host.js");
const plan_js_1 = require("./issues/plan.js");
const own_checks_js_1 = require("./own-checks.js");
const ownership_js_1 = require("./ownership.js");
const prepare_js_1 = require("./prepare.js");
const purge_js_1 = require("./purge.js");
const sandbox_js_1 = require("./sandbox.js");
const ITERATIONS_PER_TASK = 3;
async function readyLoop(caller, request, attempt) {
    const { given } = request;
    const dryRun = given.dry_run === true;
    (0, ownership_js_1.driverOf)(caller);
    const drafted = await (0, draft_js_1.draftLoop)(caller, request, attempt);
    (0, secrets_js_1.learnSecretsOf)(drafted.loop);
    const decided = await attempt(() => (0, sandbox_js_1.decideSandbox)(caller, drafted.loop, (0, sandbox_js_1.trustedChecksOf)(drafted)));
    const tools = (0, ownership_js_1.driverOf)(caller).kind === 'runner' ? await (0, tools_js_1.toolsOf)(caller.folder) : [];
    const sandbox = decided?.sandbox ?? null;
    const own = await (0, own_checks_js_1.ownChecksFor)(drafted, sandbox !== null && (0, ownership_js_1.driverOf)(caller).kind === 'runner');
    const verify = [...drafted.loop.settings.verify, ...own.taken.map((run) => ({ run }))];
    const draft = (0, loop_js_1.update)(drafted.loop, { tools, sandbox, own_checks: own.taken, settings: { verify } });
    const origins = own.taken.length > 0 ? { ...drafted.origins, verify: 'project' } : drafted.origins;
    const host = await (0, examine_host_js_1.examineHost)(caller, draft, attempt, dryRun);
    const notices = (await attempt(() => (0, prepare_js_1.checkCostLimit)(caller, draft, 'max_cost' in given))) ?? [];
    notices.push(...own.notices, ...(decided?.notices ?? []), ...((await attempt(() => (0, config_js_1.untrustedNotice)((0, config_js_1.findConfig)(caller.folder)))) ?? []));
    await attempt(() => (0, prepare_js_1.checkReviewer)(caller, draft));
    if (!given.worktree)
        await attempt(() => (0, ownership_js_1.loopsInTheWay)(caller, draft, given.force));
    const inherited = [origins.verify, origins.protect].includes('config') && (0, config_js_1.inheritedConfigNotice)(caller.folder);
    if (inherited)
        notices.push(inherited);
    const worktree = given.worktree
        ? await attempt(() => (0, worktree_js_1.addWorktree)(caller.folder, draft.id, sandbox ? undefined : true))
        : undefined;
    if (worktree)
        notices.push(worktree.notice);
    else if (given.setup && draft.settings.parallel === 1)
        notices.push('--setup is not run, since there is no new worktree. Add --worktree for one.');
    const place = { id: draft.id, folder: worktree?.folder ?? caller.folder };
    const origin = caller.folder;
    async function discard() {
        if (draft.settings.issues)
            (0, plan_js_1.removeIssuesPlan)(place);
        await (0, purge_js_1.purge)(place);
        await worktree?.remove();
    }
    try {
        if (worktree) {
            caller.announce?.('Preparing the worktree.');
            await attempt(() => (0, process_js_1.catchingShutdown)((signal) => (0, setup_js_1.runSetup)({ ...draft, ...place }, origin, signal)));
        }
        const moved = moveTo(draft, place.folder);
        const issues = draft.settings.issues ? await attempt(() => (0, plan_js_1.takeIssues)(moved)) : undefined;
        notices.push(...(issues?.notices ?? []));
        const planned = (0, loop_js_1.update)(moved, issues?.changes ?? (draft.settings.issues ? { settings: { plan: null, task: [] } } : {}));
        const based = await (0, prepare_js_1.withBase)(planned, dryRun);
        const prepared = await (0, prepare_js_1.prepareGates)(based.loop, { origin, attempt, dryRun });
        const asked = draft.settings.max_iterations;
        const max_iterations = origins.max_iterations
            ? asked
            : Math.max(asked, ITERATIONS_PER_TASK * prepared.workload) +
                (draft.settings.escalate ? draft.settings.attempts : 0);
        const loop = await (0, prepare_js_1.withWorklist)((0, loop_js_1.update)(prepared.loop, { settings: { max_iterations } }));
        const isTried = worktree || (loop.sandbox && !loop.parallel);
        if ((isTried || dryRun) && verify.length > 0)
            caller.announce?.('Trying the checks first. Ctrl-C stops that.');
        const tried = isTried && (await attempt(() => (0, process_js_1.catchingShutdown)((signal) => (0, trial_js_1.tryChecksAtStart)(loop, origin, signal))));
        notices.push(...based.notices, ...prepared.notices, ...(tried || []), ...host.notices);
        return { loop, origins, notices, loginProblem: host.loginProblem, discard };
    }
    catch (error) {
        await discard();
        throw inherited && error instanceof errors_js_1.Refusal ? new errors_js_1.Refusal(`${error.message} ${inherited}`) : error;
    }
}
function moveTo(draft, folder) {
    const { plan } = draft.settings;
    return (0, loop_js_1.update)({ ...draft, folder }, { settings: { plan: plan && bringPlan(plan, draft.folder, folder) } });
}
function bringPlan(plan, origin, folder) {
    const inside = (0, node_path_1.relative)(origin, (0, node_path_1.resolve)(origin, plan.replaceAll('\\', '/')));
    if (inside.startsWith('..') || (0, node_path_1.isAbsolute)(inside))
        return (0, node_path_1.resolve)(origin, plan);
    if (folder !== origin && (0, node_fs_1.existsSync)((0, node_path_1.join)(origin, inside)))
        (0, node_fs_1.cpSync)((0, node_path_1.join)(origin, inside), (0, node_path_1.join)(folder, inside));
    return inside.replaceAll('\\', '/');
}
async function start(caller, request) {
    const { loop: ready, origins, notices, discard } = await readyLoop(caller, request, attempt_js_1.stopAtFailure);
    try {
        const timed = (0, loop_js_1.update)(ready, { usage: { clock: (0, clock_js_1.awakeClock)() } });
        const loop = await (0, ownership_js_1.takeOwnership)(caller, ready, request.given.force, (own) => (0, write_js_1.createLoop)(own(timed)));
        return { loop, origins, notices };
    }
    catch (error) {
        await discard();
        throw error;
    }
}
