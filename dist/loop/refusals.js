"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.withRefusals = withRefusals;
exports.withoutOutdatedRefusals = withoutOutdatedRefusals;
exports.withCommandsGranted = withCommandsGranted;
const access_js_1 = require("./access.js");
const loop_js_1 = require("./loop.js");
const MOST_KEPT = 30;
const SPEAKS_OF_REFUSAL = /refus|denie[sd]|not (?:allowed|permitted)|permission|sandbox|approval|no network|read-only/i;
function withRefusals(loop, refusals) {
    const all = new Map([...loop.refused, ...refusals].map((each) => [each.command ?? each.tool, each]));
    return refusals.length > 0 ? (0, loop_js_1.update)(loop, { refused: [...all.values()].slice(-MOST_KEPT) }) : loop;
}
function withoutOutdatedRefusals(before, after) {
    const rights = ({ settings: { allow, open, sandbox, host_args } }) => [allow, open, sandbox, host_args];
    if ((0, access_js_1.isSame)(rights(before), rights(after)))
        return after;
    const facts = after.memory.facts.filter(({ text }) => !SPEAKS_OF_REFUSAL.test(text));
    return (0, loop_js_1.update)(after, { refused: [], memory: { facts } });
}
function withCommandsGranted(loop, request) {
    if (!(0, loop_js_1.hasRunner)(loop))
        return loop;
    const quoted = [...request.matchAll(/`([^`\n]+)`/g)].map(([, command = '']) => command.trim());
    const refused = loop.refused.flatMap(({ command }) => (command && request.includes(command) ? command : []));
    const bare = /^(?:[Rr]un:? )?([a-z./][^\n]*)$/.exec(request.trim())?.[1];
    const named = [...quoted, ...refused];
    const commands = (named.length === 0 && bare ? [bare] : named).filter((command) => !command.includes('*'));
    const allow = [...new Set([...loop.settings.allow, ...commands])];
    return withoutOutdatedRefusals(loop, (0, loop_js_1.update)(loop, { settings: { allow } }));
}
