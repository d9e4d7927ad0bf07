"use strict";
var __createBinding = (this && this.__createBinding) || (Object.create ? (function(o, m, k, k2) {
    if (k2 === undefined) k2 = k;
    var desc = Object.getOwnPropertyDescriptor(m, k);
    if (!desc || ("get" in desc ? !m.__esModule : desc.writable || desc.configurable)) {
      desc = { enumerable: true, get: function() { return m[k]; } };
    }
    Object.defineProperty(o, k2, desc);
}) : (function(o, m, k, k2) {
    if (k2 === undefined) k2 = k;
    o[k2] = m[k];
}));
var __setModuleDefault = (this && this.__setModuleDefault) || (Object.create ? (function(o, v) {
    Object.defineProperty(o, "default", { enumerable: true, value: v });
}) : function(o, v) {
    o["default"] = v;
});
var __importStar = (this && this.__importStar) || (function () {
    var ownKeys = function(o) {
        ownKeys = Object.getOwnPropertyNames || function (o) {
            var ar = [];
            for (var k in o) if (Object.prototype.hasOwnProperty.call(o, k)) ar[ar.length] = k;
            return ar;
        };
        return ownKeys(o);
    };
    return function (mod) {
        if (mod && mod.__esModule) return mod;
        var result = {};
        if (mod != null) for (var k = ownKeys(mod), i = 0; i < k.length; i++) if (k[i] !== "default") __createBinding(result, mod, k[i]);
        __setModuleDefault(result, mod);
        return result;
    };
})();
Object.defineProperty(exports, "__esModule", { value: true });
exports.gate = void 0;
const errors_js_1 = require("../../base/errors.js");
const text_js_1 = require("../../base/text.js");
const branch = __importStar(require("../../git/branch.js"));
const run_js_1 = require("../../git/run.js");
const worktree_js_1 = require("../../git/worktree.js");
const pulls_js_1 = require("../../github/pulls.js");
const repository_js_1 = require("../../github/repository.js");
const list_js_1 = require("../../hosts/list.js");
const loop_js_1 = require("../../loop/loop.js");
const gate_js_1 = require("../gate.js");
const description_js_1 = require("./description.js");
const pushed_js_1 = require("./pushed.js");
const state_js_1 = require("./state.js");
exports.gate = { when: ['claim'], options: ['deliver'], slow: true, prepare, rules, judge };
async function prepare(loop, { origin }) {
    if (state_js_1.deliveryState.of(loop))
        return {};
    const { folder } = loop;
    if (!loop.work.base?.head)
        throw new errors_js_1.Refusal('A pull request needs a git repository with a commit and a GitHub remote. Set one up first.');
    const { remote, repository, settings } = await (0, repository_js_1.findRepository)(folder);
    if (!loop.work.base.clean) {
        throw new errors_js_1.Refusal('There were uncommitted changes at the start, and a pull request would publish them. Commit or stash them, then start again.');
    }
    const current = await branch.currentBranch(origin);
    const base = current && (await branch.remoteTip(folder, remote, current)) ? current : settings.default_branch;
    if (!(await branch.contains(folder, await branch.fetchBranch(folder, remote, base), loop.work.base.head))) {
        throw new errors_js_1.Refusal(`There are commits here that ${remote}/${base} lacks, and a pull request would publish them. Push them first, or start from ${base}.`);
    }
    await branch.switchToNew(folder, (0, worktree_js_1.branchOf)(loop.id));
    const delivery = { remote, repository, base, branch: (0, worktree_js_1.branchOf)(loop.id) };
    return {
        changes: state_js_1.deliveryState.set(loop, delivery),
        notices: [`Working on the new branch ${delivery.branch}, for a pull request into ${base} of ${repository}.`],
    };
}
function rules(loop) {
    const delivery = state_js_1.deliveryState.of(loop);
    return delivery
        ? [`Stay on the branch ${delivery.branch}. Ralph pushes it and handles the pull request; do neither.`]
        : [];
}
async function judge(context) {
    const { folder, work: { base }, } = context.loop;
    const { delivery, target } = (0, pushed_js_1.deliveryOf)(context);
    if ((await branch.currentBranch(folder)) !== delivery.branch) {
        return (0, gate_js_1.retry)('on the wrong branch', `Not done: the work must be on the branch ${delivery.branch}. Switch back to it, with your changes.`);
    }
    const judged = await context.snapshot();
    const uncommitted = await ensureCommitted(context);
    if (uncommitted)
        return uncommitted;
    if ((await context.snapshot(true))?.content !== judged?.content || !(await (0, run_js_1.isClean)(folder))) {
        return (0, gate_js_1.retry)('files changed after the gates had passed', 'Files changed after the gates had passed, perhaps through a git hook. Look them over, then finish again.');
    }
    const commit = (await (0, run_js_1.headOf)(folder));
    if (!delivery.pushed && commit === base?.head)
        return (0, gate_js_1.retry)('nothing to deliver', 'Not done: nothing has changed, so there is nothing to put in a pull request.');
    if (delivery.pushed && !(await branch.contains(folder, commit, delivery.pushed.commit))) {
        return (0, gate_js_1.retry)('pushed history was rewritten', `Not done: you rewrote pushed commits, and Ralph never force-pushes. Run git reset --soft ${delivery.pushed.commit} and commit anew.`);
    }
    let pull = await (0, pulls_js_1.findPull)(target, delivery.branch);
    const stop = await (0, pushed_js_1.closedOrMoved)(context, pull, commit);
    if (stop)
        return stop;
    if (!pull?.merged_at) {
        context.ensureWanted();
        await branch.push(folder, delivery.remote, commit, delivery.branch);
        const body = (0, description_js_1.pullBody)(context.loop, commit, pull?.body);
        const fields = {
            title: (0, description_js_1.pullTitle)(context.loop),
            body,
            head: delivery.branch,
            base: delivery.base,
            draft: context.loop.settings.deliver === 'draft-pr',
        };
        if (!pull)
            pull = await (0, pulls_js_1.createPull)(target, fields);
        else if (body !== pull.body)
            await (0, pulls_js_1.describePull)(target, pull.number, body);
    }
    const pushed = delivery.pushed?.commit === commit ? delivery.pushed : { commit, at: Date.now() };
    (0, pushed_js_1.note)(context, { number: pull.number, url: pull.html_url, pushed, asked_to_commit: false });
    return (0, gate_js_1.pass)(`${pull.html_url} at ${commit.slice(0, 7)}`);
}
async function ensureCommitted(context) {
    const { loop } = context;
    const { delivery } = (0, pushed_js_1.deliveryOf)(context);
    if (!(await branch.hasUncommitted(loop.folder)))
        return undefined;
    const agentCan = !(0, loop_js_1.hasRunner)(loop) && (await (0, list_js_1.hostNamed)(loop.settings.host)).agentCommits;
    if (agentCan && !delivery.asked_to_commit && loop.iteration !== loop.settings.max_iterations) {
        const changes = state_js_1.deliveryState.set(loop, { asked_to_commit: true });
        return {
            ...(0, gate_js_1.retry)('the work is not committed', 'The gates pass. Commit all your work now, without pushing, then finish again.'),
            changes,
        };
    }
    context.ensureWanted();
    const obstacle = await branch.commitAll(loop.folder, `${(0, description_js_1.pullTitle)(loop)}\n\nRalph loop ${loop.id}, iteration ${loop.iteration}.\n`);
    return obstacle
        ? (0, gate_js_1.retry)('the commit failed', `Not done: the work could not be committed. Fix the cause:\n${(0, text_js_1.quoted)((0, text_js_1.usefulEnd)(obstacle))}`)
        : undefined;
}
