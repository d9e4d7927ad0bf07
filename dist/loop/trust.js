"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.powersOf = void 0;
exports.widenings = widenings;
exports.loosenings = loosenings;
exports.requirePermission = requirePermission;
exports.requirePerson = requirePerson;
const errors_js_1 = require("../base/errors.js");
const caller_js_1 = require("./caller.js");
const options_js_1 = require("./options.js");
const values_js_1 = require("./values.js");
const LIMITS = ['max_iterations', 'max_time', 'max_tokens', 'max_cost', 'stall'];
const LEVELS = {
    deliver: ['edit-only', 'draft-pr', 'pr'],
    autofix: ['none', 'ci', 'comment'],
    merge: ['never', 'approved', 'auto'],
};
function widenings(current, next) {
    const size = (limit) => (typeof limit === 'string' ? (0, values_js_1.milliseconds)(limit) : limit) || Infinity;
    const levels = Object.keys(LEVELS).filter((key) => LEVELS[key].indexOf(next[key]) > LEVELS[key].indexOf(current[key]));
    const limits = LIMITS.filter((key) => size(next[key]) > size(current[key]));
    const commands = next.verify.filter(({ run }) => !current.verify.some((check) => check.run === run));
    return [
        ...commands.map(({ run }) => `run the command: ${run}`),
        ...[...levels, ...limits].map((key) => `use ${(0, options_js_1.flagOf)(key)} ${next[key] ?? 0}`),
        ...(next.host_args?.length ? [`pass the host: ${next.host_args.join(' ')}`] : []),
    ];
}
function loosenings(current, next) {
    const texts = (list) => list.map((item) => (typeof item === 'string' ? item : item.run));
    const dropped = ['verify', 'protect', 'accept'].flatMap((key) => texts(current[key]).flatMap((text) => (texts(next[key]).includes(text) ? [] : [`${(0, options_js_1.flagOf)(key)} ${text}`])));
    const replaced = ['review', 'approve_each', 'plan', 'until_moved'].filter((key) => current[key] && current[key] !== next[key]);
    const lowered = [
        next.completion_promise !== current.completion_promise && 'completion_promise',
        next.deliver === 'edit-only' && current.deliver !== 'edit-only' && 'deliver',
        LEVELS.autofix.indexOf(next.autofix) < LEVELS.autofix.indexOf(current.autofix) && 'autofix',
    ].filter((key) => typeof key === 'string');
    return [...dropped, ...[...replaced, ...lowered].map(options_js_1.flagOf)].map((gate) => `go without its ${gate}`);
}
const powersOf = (loop, config) => widenings({ ...options_js_1.defaults, max_iterations: loop.max_iterations || 1, ...config }, loop);
exports.powersOf = powersOf;
function requirePermission(caller, powers) {
    if (caller.actor === 'person' || caller.permitted || powers.length === 0)
        return;
    throw new errors_js_1.Refusal(`Only the person can let a loop ${powers.join('; ')}. Ask them to type the command themselves.`);
}
function requirePerson(caller, verb) {
    if (caller.actor === 'person')
        return;
    const typed = `${(0, caller_js_1.spell)('/', verb)}, or ${(0, caller_js_1.spell)('terminal', verb)} in a terminal of their own`;
    throw new errors_js_1.Refusal(`Only the person can do that, not an agent or its shell. They can type ${typed}.`);
}
