"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.openPulls = exports.markReady = exports.describePull = exports.readPull = void 0;
exports.findPull = findPull;
exports.createPull = createPull;
exports.latestReviews = latestReviews;
const api_js_1 = require("./api.js");
const gh_js_1 = require("./gh.js");
const repository_js_1 = require("./repository.js");
async function findPull(target, { branch, fork }) {
    const head = `${(0, gh_js_1.partsOf)(fork ?? target.repository).owner}:${branch}`;
    const pulls = await (0, api_js_1.get)(target, `/pulls?state=all&head=${encodeURIComponent(head)}`);
    return pulls.find(({ state }) => state === 'open') ?? pulls[0];
}
const readPull = (target, number) => (0, api_js_1.get)(target, `/pulls/${number}`);
exports.readPull = readPull;
function createPull(target, { branch, fork }, fields) {
    const head = fork ? `${(0, gh_js_1.partsOf)(fork).owner}:${branch}` : branch;
    return (0, api_js_1.send)(target, 'POST', '/pulls', { ...fields, head });
}
const describePull = (target, number, body) => (0, api_js_1.send)(target, 'PATCH', `/pulls/${number}`, { body });
exports.describePull = describePull;
const markReady = (target, number) => (0, gh_js_1.ghPr)(target, 'ready', number);
exports.markReady = markReady;
const openPulls = (target) => (0, api_js_1.getAll)(target, '/pulls?state=open');
exports.openPulls = openPulls;
async function latestReviews(target, number) {
    const all = await (0, api_js_1.getAll)(target, `/pulls/${number}/reviews`);
    const decisions = all.filter(({ state }) => state !== 'COMMENTED' && state !== 'PENDING');
    const latest = new Map(decisions.map((review) => [review.user?.login, review]));
    const roleOf = (0, repository_js_1.roleFinder)(target);
    const reviews = [];
    for (const review of latest.values()) {
        const { id, state, commit_id, body, user, submitted_at } = review;
        const role = await roleOf((0, repository_js_1.authorOf)(review));
        reviews.push({
            id,
            login: user?.login ?? 'ghost',
            role,
            state,
            commit: commit_id,
            body: body ?? '',
            at: submitted_at,
        });
    }
    return reviews;
}
