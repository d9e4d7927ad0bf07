"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.prepare = prepare;
const attempt_js_1 = require("../base/attempt.js");
const errors_js_1 = require("../base/errors.js");
const branch_js_1 = require("../git/branch.js");
const commit_js_1 = require("../git/commit.js");
const worktree_js_1 = require("../git/worktree.js");
const delivery_state_js_1 = require("../github/delivery-state.js");
const destination_js_1 = require("../github/destination.js");
const error_js_1 = require("../github/error.js");
const repository_js_1 = require("../github/repository.js");
async function prepare(loop, { origin, dryRun, attempt = attempt_js_1.stopAtFailure }) {
    if (delivery_state_js_1.deliveryState.of(loop))
        return {};
    const { folder } = loop;
    const start = loop.work.base;
    if (!start?.head)
        throw new errors_js_1.Refusal('A pull request needs a git repository with a commit and a GitHub remote. Set one up first.');
    const branch = (0, worktree_js_1.branchOf)(loop.id);
    const destination = await attempt(() => (0, destination_js_1.findDestination)(folder, branch));
    await attempt(() => ensureClean(start.clean));
    await attempt(() => (0, commit_js_1.ensureIdentity)(folder));
    if (!destination)
        return {};
    const { base: upstream, head } = destination;
    const base = await baseBranch(folder, upstream, await (0, branch_js_1.currentBranch)(origin));
    const tip = await (0, error_js_1.retryingBriefly)(() => (0, branch_js_1.fetchBranch)(folder, upstream.name, base));
    if (!(await (0, branch_js_1.contains)(folder, tip, start.head))) {
        throw new errors_js_1.Refusal(`There are commits here that ${upstream.name}/${base} lacks, and a pull request would publish them. ${remedy(destination, base)}`);
    }
    if (!dryRun)
        await (0, branch_js_1.switchToNew)(folder, branch);
    const delivery = { remote: head.name, repository: upstream.repository.name, base, branch };
    if (head !== upstream)
        delivery.fork = { repository: head.repository.name, upstream: upstream.name };
    const notice = `Working on the new branch ${branch}, for a pull request into ${base} of ${delivery.repository}.`;
    return {
        good: loop.work.good,
        changes: delivery_state_js_1.deliveryState.set(loop, delivery),
        notices: [notice, ...forkNotices(loop, destination)],
    };
}
function ensureClean(isClean) {
    if (isClean)
        return;
    throw new errors_js_1.Refusal('There were uncommitted changes at the start, and a pull request would publish them. Commit or stash them, then start again.');
}
async function baseBranch(folder, remote, current) {
    if (current && (await (0, error_js_1.retryingBriefly)(() => (0, branch_js_1.remoteTip)(folder, remote.name, current))))
        return current;
    return remote.repository.default_branch;
}
function remedy({ base, head }, branch) {
    if (base === head)
        return `Push them first, or start from ${branch}.`;
    return `Start from ${base.name}/${branch}, or keep the pull request in your fork: gh repo set-default ${head.repository.name}`;
}
function forkNotices({ settings }, { base, head }) {
    const { name, parent } = head.repository;
    if (base === head) {
        if (!parent)
            return [];
        return [
            `It is a fork. For pull requests into its parent, add that as a remote and run: gh repo set-default ${parent}`,
        ];
    }
    const notices = [`The branch is pushed to your fork, ${name}.`];
    if (settings.merge !== 'never' && !(0, repository_js_1.mayPush)(base.repository))
        notices.push('You cannot merge there, so Ralph will wait for a maintainer to.');
    return notices;
}
