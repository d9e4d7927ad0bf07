"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Denials = void 0;
const shell_js_1 = require("../base/shell.js");
const agent_name_js_1 = require("../loop/agent-name.js");
const loop_js_1 = require("../loop/loop.js");
const agents_js_1 = require("./agents.js");
const driver_js_1 = require("./driver.js");
const IDLE_ITERATIONS = 2;
const UNFOLLOWED_ITERATIONS = 3;
class Denials {
    agent;
    recent = [];
    add(agent, denials) {
        this.recent = [...this.recentOn(agent), denials].slice(-UNFOLLOWED_ITERATIONS);
        this.agent = agent;
    }
    remarks(agent) {
        const [latest = [], ...earlier] = this.recentOn(agent)
            .toReversed()
            .map((denials) => denials.map(({ tool }) => tool));
        const tools = new Set(latest.filter((tool) => !earlier.flat().includes(tool)));
        if (tools.size === 0)
            return [];
        return [`The host denied ${[...tools].slice(-5).join(', ')}, and nobody is here to allow it.`];
    }
    pauseIfStuck(loop) {
        const followsFiles = (0, loop_js_1.latestSnapshot)(loop) !== null;
        if (loop.status !== 'running' || (followsFiles && loop.work.unchanged < IDLE_ITERATIONS))
            return loop;
        const iterations = followsFiles ? IDLE_ITERATIONS : UNFOLLOWED_ITERATIONS;
        const denial = this.repeatedIn(iterations);
        if (!denial || !this.agent)
            return loop;
        const advice = adviceOn(denial, this.agent, loop);
        return (0, driver_js_1.interrupt)(loop, 'permission', `The host denied ${denial.tool} in ${iterations} iterations in a row. ${advice}`);
    }
    recentOn({ host }) {
        return this.agent?.host === host ? this.recent : [];
    }
    repeatedIn(iterations) {
        const lists = this.recent.slice(-iterations);
        if (lists.length < iterations)
            return undefined;
        return lists[0]?.find((denial) => lists.every((list) => list.some((other) => keyOf(other) === keyOf(denial))));
    }
}
exports.Denials = Denials;
const keyOf = ({ allow, tool }) => allow || tool;
function adviceOn({ allow, isHostOption }, agent, { id, settings }) {
    if (!allow)
        return `No option allows that. Do it yourself, or tell the agent what to do instead, and then: ralph resume ${id}`;
    const words = [];
    if (isHostOption) {
        if (agent.host !== (0, agent_name_js_1.hostOf)(settings.host))
            words.push('--host', (0, agents_js_1.nameOf)(agent));
        words.push('--', ...agent.args);
    }
    else {
        const key = allow.startsWith('--open') ? 'open' : 'allow';
        words.push(...settings[key].flatMap((value) => [`--${key}`, value]));
    }
    return `To allow it: ${['ralph resume', id, ...(0, shell_js_1.retyped)(words), allow].join(' ')}`;
}
