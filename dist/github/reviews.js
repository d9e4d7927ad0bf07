"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.latestReviews = latestReviews;
const api_js_1 = require("./api.js");
const authors_js_1 = require("./authors.js");
async function latestReviews(target, number) {
    const all = await (0, api_js_1.getAll)(target, `/pulls/${number}/reviews`);
    const decisions = all.filter(({ state }) => state !== 'COMMENTED' && state !== 'PENDING');
    const latest = new Map(decisions.map((review) => [review.user?.login, review]));
    const roleOf = (0, authors_js_1.roleFinder)(target);
    const reviews = [];
    for (const { id, state, commit_id, body, author_association, user } of latest.values()) {
        const role = await roleOf({ login: user?.login, isBot: user?.type === 'Bot', association: author_association });
        reviews.push({ id, login: user?.login ?? 'ghost', role, state, commit: commit_id, body: body ?? '' });
    }
    return reviews;
}
