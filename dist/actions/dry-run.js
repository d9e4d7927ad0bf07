"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.dryRun = dryRun;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const attempt_js_1 = require("../base/attempt.js");
const errors_js_1 = require("../base/errors.js");
const locate_js_1 = require("../base/locate.js");
const private_folder_js_1 = require("../base/private-folder.js");
const process_js_1 = require("../base/process.js");
const baseline_js_1 = require("../checks/baseline.js");
const copy_js_1 = require("../checks/copy.js");
const run_js_1 = require("../checks/run.js");
const site_js_1 = require("../checks/site.js");
const agents_js_1 = require("../engine/agents.js");
const store_js_1 = require("../gates/hidden/store.js");
const list_js_1 = require("../hosts/list.js");
const loop_js_1 = require("../loop/loop.js");
const transitions_js_1 = require("../loop/transitions.js");
const values_js_1 = require("../loop/values.js");
const outline_js_1 = require("../work/plan/outline.js");
const read_js_1 = require("../work/plan/read.js");
const plan_js_1 = require("./issues/plan.js");
const ownership_js_1 = require("./ownership.js");
const ready_js_1 = require("./ready.js");
async function dryRun(caller, request, present) {
    const newFolders = foldersToBeMade(caller.folder);
    const problems = new Set();
    return (0, process_js_1.catchingShutdown)(async (signal) => {
        const { discard, loginProblem, ...ready } = await (0, ready_js_1.readyLoop)(caller, request, (0, attempt_js_1.collectFailures)(problems));
        try {
            if (loginProblem)
                problems.add(loginProblem);
            const loop = (0, transitions_js_1.own)(ready.loop, caller.session, (0, ownership_js_1.driverOf)(caller));
            const plan = planIn(loop);
            const permissions = permissionsOf(loop);
            const checks = await tryChecks(loop, signal);
            if (signal.aborted)
                throw new errors_js_1.Refusal('The dry run was interrupted.');
            return present({ ...ready, loop, plan, permissions, checks, problems: [...problems] });
        }
        finally {
            await discard();
            for (const folder of newFolders)
                removeIfEmpty(folder);
        }
    });
}
function planIn(loop) {
    const plan = loop.settings.plan ? (0, read_js_1.tryPlanOf)(loop) : undefined;
    if (!plan || plan instanceof errors_js_1.Refusal)
        return undefined;
    (0, outline_js_1.startOutline)(loop, plan, false);
    return plan;
}
function permissionsOf(loop) {
    if (!(0, loop_js_1.hasRunner)(loop))
        return undefined;
    const agent = (0, agents_js_1.mainAgentOf)(loop);
    return (0, list_js_1.hostNamed)(agent.host).describePermissions(agent, loop.folder);
}
function foldersToBeMade(folder) {
    const repository = (0, locate_js_1.repositoryOf)(folder);
    const roots = [
        (0, locate_js_1.recordsRoot)(folder),
        (0, node_path_1.dirname)((0, node_path_1.join)(folder, (0, plan_js_1.issuesPlanOf)('any'))),
        (0, node_path_1.dirname)((0, private_folder_js_1.hiddenFolderOf)({ id: 'any', folder })),
        ...(0, private_folder_js_1.privateRootsOf)(repository),
    ];
    if (repository)
        roots.push((0, node_path_1.join)(repository.commonDir, 'refs', 'heads', 'ralph'));
    return roots.flatMap(withMissingParents);
}
function withMissingParents(folder) {
    return (0, node_fs_1.existsSync)(folder) || (0, node_path_1.dirname)(folder) === folder ? [] : [folder, ...withMissingParents((0, node_path_1.dirname)(folder))];
}
function removeIfEmpty(folder) {
    try {
        (0, node_fs_1.rmdirSync)(folder);
    }
    catch {
    }
}
async function tryChecks(loop, signal) {
    const { verify, hidden_check, verify_timeout } = loop.settings;
    const supervision = { timeout: (0, values_js_1.milliseconds)(verify_timeout), signal };
    const runAt = (site, run) => (0, run_js_1.runUnrecorded)({ run }, site, supervision);
    const here = (0, site_js_1.siteOf)(loop);
    const { base } = loop.work;
    const tried = [];
    for (const { run, sandbox } of verify) {
        const known = base && (0, baseline_js_1.knownBaseline)(loop, { run }, base);
        tried.push(known ?? (await (0, run_js_1.runUnrecorded)({ run, sandbox }, here, supervision)));
    }
    for (const [index, reference] of hidden_check.entries()) {
        const run = (0, store_js_1.reveal)(loop, reference);
        const result = await (base
            ? (0, copy_js_1.inCopy)(loop, base, (copy) => runAt((0, store_js_1.withHiddenFiles)(copy, run), run))
            : runAt((0, store_js_1.withHiddenFiles)(here, run), run));
        tried.push({ ...result, command: `hidden check ${index + 1}`, tests: undefined, output: '' });
    }
    return tried;
}
