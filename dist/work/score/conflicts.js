"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.scoreConflicts = scoreConflicts;
const goal_js_1 = require("../../loop/goal.js");
function scoreConflicts(settings) {
    const { minimize, maximize, target, plan, until_moved, autofix, merge } = settings;
    if (!(0, goal_js_1.isScored)(settings))
        return target === null ? [] : ['--target needs a score. Add --minimize CMD or --maximize CMD.'];
    const conflicts = [];
    if (minimize && maximize) {
        conflicts.push('A loop has one score. Keep --minimize or --maximize, and hold the other to a bound with --verify.');
    }
    if (plan || until_moved) {
        conflicts.push(`A score cannot go with ${plan ? 'a plan' : '--until-moved'}, since finished work that gained nothing would be set aside. Keep one.`);
    }
    if (autofix !== 'none' || merge !== 'never') {
        conflicts.push('A score cannot go with --autofix or --merge, since a fix for CI or a reviewer gains nothing and would be set aside. Use --deliver with --autofix none and --merge never.');
    }
    return conflicts;
}
