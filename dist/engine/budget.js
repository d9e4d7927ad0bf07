"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Budget = void 0;
const clock_js_1 = require("../base/clock.js");
const limits_js_1 = require("../loop/limits.js");
const loop_js_1 = require("../loop/loop.js");
const transitions_js_1 = require("../loop/transitions.js");
const unstored = new Map();
class Budget {
    report(tokens) {
        unstored.set(this, tokens);
    }
    close() {
        unstored.delete(this);
    }
    isSpent(loop) {
        const tokens = [...unstored.values()].reduce((sum, each) => sum + each, loop.usage.tokens);
        const limits = { max_iterations: 0, max_cost: null };
        return (0, limits_js_1.limitReached)((0, loop_js_1.update)((0, transitions_js_1.tick)(loop, (0, clock_js_1.awakeClock)()), { settings: limits, usage: { tokens } })) !== undefined;
    }
}
exports.Budget = Budget;
