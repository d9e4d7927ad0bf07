"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.movesFiles = exports.delivers = exports.hasReview = void 0;
exports.canClaim = canClaim;
exports.commitsWork = commitsWork;
const goal_js_1 = require("./goal.js");
function canClaim(settings) {
    const { completion_promise, verify, plan, until_moved } = settings;
    return (completion_promise !== null || verify.length > 0 || plan !== null || until_moved !== null || (0, goal_js_1.isScored)(settings));
}
const hasReview = ({ review, reviewer, accept }) => review || Boolean(reviewer) || accept.length > 0;
exports.hasReview = hasReview;
function commitsWork({ settings, parallel }) {
    const hasParts = settings.plan !== null || (0, goal_js_1.isScored)(settings);
    return settings.commit || settings.parallel > 1 || parallel !== undefined || (hasParts && (0, exports.delivers)(settings));
}
const delivers = ({ deliver }) => deliver !== 'edit-only';
exports.delivers = delivers;
const movesFiles = ({ settings }) => Boolean(settings.plan || settings.write_plan || settings.commit) || (0, goal_js_1.isScored)(settings) || (0, exports.delivers)(settings);
exports.movesFiles = movesFiles;
