"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.widenings = widenings;
exports.loosenings = loosenings;
exports.powersOf = powersOf;
exports.requirePermission = requirePermission;
exports.requirePerson = requirePerson;
const errors_js_1 = require("../base/errors.js");
const caller_js_1 = require("./caller.js");
const options_js_1 = require("./options.js");
function widenings(current, next) {
    return options_js_1.settingKeys.flatMap((key) => (0, options_js_1.settingOf)(key).access.widens?.(current[key], next[key], (0, options_js_1.flagOf)(key)) ?? []);
}
function loosenings(current, next) {
    return options_js_1.settingKeys
        .flatMap((key) => (0, options_js_1.settingOf)(key).access.loosens?.(current[key], next[key], (0, options_js_1.flagOf)(key)) ?? [])
        .map((gate) => `go without its ${gate}`);
}
function powersOf(settings, config) {
    const granted = { ...options_js_1.defaults, max_iterations: settings.max_iterations || 1, ...config };
    return widenings(granted, settings);
}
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
