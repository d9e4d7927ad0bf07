"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.gate = void 0;
const attempt_js_1 = require("../base/attempt.js");
const errors_js_1 = require("../base/errors.js");
const branch_js_1 = require("../git/branch.js");
const commit_js_1 = require("../git/commit.js");
const refs_js_1 = require("../git/refs.js");
const worktree_js_1 = require("../git/worktree.js");
const delivery_state_js_1 = require("../github/delivery-state.js");
const destination_js_1 = require("../github/destination.js");
const error_js_1 = require("../github/error.js");
const pulls_js_1 = require("../github/pulls.js");
const repository_js_1 = require("../github/repository.js");
const gate_js_1 = require("../loop/gate.js");
const commit_js_2 = require("../steps/commit.js");
const commit_js_3 = require("./commit.js");
const delivered_js_1 = require("./delivered.js");
const description_js_1 = require("./description.js");
const outages_js_1 = require("./outages.js");
exports.gate = { when: ['claim'], options: ['deliver'], slow: true, prepare, rules, judge };
function rules(loop) {
    const delivery = delivery_state_js_1.deliveryState.of(loop);
    if (!delivery)
        return [];
    return [`Stay on the branch ${delivery.branch}. Ralph pushes it and handles the pull request; do neither.`];
}
async function judge(context) {
    const uncommitted = await (0, commit_js_3.ensureCommitted)(context);
    if (uncommitted)
        return uncommitted;
    const { folder, work } = context.loop;
    const { pushed } = (0, delivery_state_js_1.deliveryOf)(context.loop);
    const commit = (await (0, refs_js_1.headOf)(folder));
    if (!pushed && commit === work.base?.head)
        return (0, gate_js_1.fail)('nothing to deliver', 'Not done: nothing has changed, so there is nothing to put in a pull request.');
    if (pushed && !(await (0, branch_js_1.contains)(folder, commit, pushed.commit))) {
        return (0, gate_js_1.fail)('pushed history was rewritten', `Not done: you rewrote pushed commits, and Ralph never force-pushes. Run git reset --soft ${pushed.commit} and commit anew.`);
    }
    return (0, outages_js_1.withRetries)(context, () => deliver(context, commit));
}
async function deliver(context, commit) {
    await followRenames(context);
    const found = await (0, pulls_js_1.findPull)((0, delivery_state_js_1.targetOf)(context.loop), pullHead(context.loop));
    const stop = await (0, delivered_js_1.closedOrMoved)(context, found, commit);
    if (stop)
        return stop;
    const pull = found?.merged_at ? found : await publish(context, commit, found);
    const earlier = (0, delivery_state_js_1.deliveryOf)(context.loop).pushed;
    const pushed = earlier?.commit === commit ? earlier : { commit, at: Date.now() };
    (0, delivery_state_js_1.remember)(context, { number: pull.number, url: pull.html_url, pushed, asked_to_commit: false });
    if (!pull.draft)
        (0, delivery_state_js_1.remember)(context, { was_ready: true });
    return (0, gate_js_1.pass)(`${pull.html_url} at ${commit.slice(0, 7)}`);
}
async function publish(context, commit, pull) {
    const { loop } = context;
    const { remote, branch, base } = (0, delivery_state_js_1.deliveryOf)(loop);
    context.ensureWanted();
    await (0, commit_js_2.runningHooks)(context, (how) => (0, branch_js_1.push)({ cwd: loop.folder, ...how }, remote, commit, branch));
    const body = (0, description_js_1.pullBody)(context, commit, pull?.body);
    if (!pull) {
        const draft = loop.settings.deliver === 'draft-pr';
        return (0, pulls_js_1.createPull)((0, delivery_state_js_1.targetOf)(loop), pullHead(loop), { title: (0, description_js_1.pullTitle)(context), body, base, draft });
    }
    if (body !== pull.body)
        await (0, pulls_js_1.describePull)((0, delivery_state_js_1.targetOf)(loop), pull.number, body);
    return pull;
}
async function followRenames(context) {
    const { folder } = context.loop;
    const { repository, fork } = (0, delivery_state_js_1.deliveryOf)(context.loop);
    const nameNow = async (repository) => (await (0, repository_js_1.readRepository)({ folder, repository })).name;
    (0, delivery_state_js_1.remember)(context, {
        repository: await nameNow(repository),
        fork: fork && { ...fork, repository: await nameNow(fork.repository) },
    });
}
function pullHead(loop) {
    const { branch, fork } = (0, delivery_state_js_1.deliveryOf)(loop);
    return { branch, fork: fork?.repository };
}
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
