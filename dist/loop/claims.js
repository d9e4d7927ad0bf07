"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.reachesTarget = exports.isBetter = exports.isScored = exports.movesFiles = exports.delivers = exports.hasReview = void 0;
exports.canClaim = canClaim;
exports.commitsWork = commitsWork;
exports.goalOf = goalOf;
function canClaim(settings) {
    const { completion_promise, verify, plan, until_moved } = settings;
    return (completion_promise !== null || verify.length > 0 || plan !== null || until_moved !== null || (0, exports.isScored)(settings));
}
const hasReview = ({ review, reviewer, accept }) => review || Boolean(reviewer) || accept.length > 0;
exports.hasReview = hasReview;
function commitsWork({ settings, parallel }) {
    const hasParts = settings.plan !== null || (0, exports.isScored)(settings);
    return settings.commit || settings.parallel > 1 || parallel !== undefined || (hasParts && (0, exports.delivers)(settings));
}
const delivers = ({ deliver }) => deliver !== 'edit-only';
exports.delivers = delivers;
const movesFiles = ({ settings }) => Boolean(settings.plan || settings.write_plan || settings.commit) || (0, exports.isScored)(settings) || (0, exports.delivers)(settings);
exports.movesFiles = movesFiles;
function goalOf({ minimize, maximize, target }) {
    if (minimize)
        return { command: minimize, direction: 'lower', target };
    return maximize ? { command: maximize, direction: 'higher', target } : undefined;
}
const isScored = ({ minimize, maximize }) => Boolean(minimize || maximize);
exports.isScored = isScored;
const isBetter = (direction, value, than) => direction === 'lower' ? value < than : value > than;
exports.isBetter = isBetter;
const reachesTarget = ({ direction, target }, value) => target !== null && !(0, exports.isBetter)(direction, target, value);
exports.reachesTarget = reachesTarget;
