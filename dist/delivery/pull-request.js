"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.gate = void 0;
const branch_js_1 = require("../git/branch.js");
const refs_js_1 = require("../git/refs.js");
const delivery_state_js_1 = require("../github/delivery-state.js");
const pulls_js_1 = require("../github/pulls.js");
const repository_js_1 = require("../github/repository.js");
const gate_js_1 = require("../loop/gate.js");
const commit_js_1 = require("../steps/commit.js");
const commit_js_2 = require("./commit.js");
const delivered_js_1 = require("./delivered.js");
const description_js_1 = require("./description.js");
const outages_js_1 = require("./outages.js");
const prepare_js_1 = require("./prepare.js");
exports.gate = { when: ['claim'], options: ['deliver'], slow: true, prepare: prepare_js_1.prepare, rules, judge };
function rules(loop) {
    const delivery = delivery_state_js_1.deliveryState.of(loop);
    if (!delivery)
        return [];
    return [`Stay on the branch ${delivery.branch}. Ralph pushes it and handles the pull request; do neither.`];
}
async function judge(context) {
    const uncommitted = await (0, commit_js_2.ensureCommitted)(context);
    if (uncommitted)
        return uncommitted;
    const { folder, work } = context.loop;
    const { pushed } = (0, delivery_state_js_1.deliveryOf)(context.loop);
    const commit = (await (0, refs_js_1.headOf)(folder));
    if (!pushed && commit === work.base?.head)
        return (0, gate_js_1.retry)('nothing to deliver', 'Not done: nothing has changed, so there is nothing to put in a pull request.');
    if (pushed && !(await (0, branch_js_1.contains)(folder, commit, pushed.commit))) {
        return (0, gate_js_1.retry)('pushed history was rewritten', `Not done: you rewrote pushed commits, and Ralph never force-pushes. Run git reset --soft ${pushed.commit} and commit anew.`);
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
    await (0, commit_js_1.runningHooks)(context, (how) => (0, branch_js_1.push)({ cwd: loop.folder, ...how }, remote, commit, branch));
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
