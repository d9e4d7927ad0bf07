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
    for (const review of latest.values()) {
        const { id, state, commit_id, body, user, submitted_at } = review;
        const role = await roleOf((0, authors_js_1.authorOf)(review));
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
