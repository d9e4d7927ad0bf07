"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Denials = void 0;
const shell_js_1 = require("../base/shell.js");
const loop_js_1 = require("../loop/loop.js");
const driver_js_1 = require("./driver.js");
const IDLE_ITERATIONS = 2;
const UNFOLLOWED_ITERATIONS = 3;
class Denials {
    recent = [];
    add(denials) {
        this.recent = [...this.recent, denials].slice(-UNFOLLOWED_ITERATIONS);
    }
    remarks(permissions) {
        const tools = new Set(this.recent.flat().map(({ tool }) => tool));
        if (tools.size === 0)
            return [];
        return [`The host denied ${[...tools].slice(-5).join(', ')}, and nobody is here to allow it. ${permissions}`];
    }
    pauseIfStuck(loop) {
        const followsFiles = (0, loop_js_1.latestSnapshot)(loop) !== null;
        if (loop.status !== 'running' || (followsFiles && loop.work.unchanged < IDLE_ITERATIONS))
            return loop;
        const iterations = followsFiles ? IDLE_ITERATIONS : UNFOLLOWED_ITERATIONS;
        const denial = this.repeatedIn(iterations);
        if (!denial)
            return loop;
        const resume = ['ralph resume', loop.id, '--', ...(0, shell_js_1.retyped)(loop.settings.host_args), denial.allow].join(' ');
        return (0, driver_js_1.interrupt)(loop, 'permission', `The host denied ${denial.tool} in ${iterations} iterations in a row. To allow it: ${resume}`);
    }
    repeatedIn(iterations) {
        const lists = this.recent.slice(-iterations);
        if (lists.length < iterations)
            return undefined;
        return lists[0]?.find(({ allow }) => lists.every((list) => list.some((other) => other.allow === allow)));
    }
}
exports.Denials = Denials;
