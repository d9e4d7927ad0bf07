"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.hasReview = void 0;
exports.canClaim = canClaim;
const goal_js_1 = require("./goal.js");
function canClaim(settings) {
    const { completion_promise, verify, plan, until_moved } = settings;
    return (completion_promise !== null || verify.length > 0 || plan !== null || until_moved !== null || (0, goal_js_1.isScored)(settings));
}
const hasReview = ({ review, reviewer, accept }) => review || Boolean(reviewer) || accept.length > 0;
exports.hasReview = hasReview;
