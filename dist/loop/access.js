"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.isSame = exports.hostArguments = exports.permissions = exports.permission = exports.personOnly = exports.fixed = exports.hiddenChecks = exports.checks = exports.requirements = exports.requirement = exports.limit = exports.noticed = exports.anyone = void 0;
exports.levels = levels;
const values_js_1 = require("./values.js");
exports.anyone = { edit: 'free' };
exports.noticed = { edit: 'notice' };
exports.limit = {
    edit: 'notice',
    widens: (current, next, flag) => (sizeOf(next) > sizeOf(current) ? [`use ${flag} ${next ?? 0}`] : []),
};
exports.requirement = {
    edit: 'confirm',
    loosens: (current, next, flag) => (current && current !== next ? [flag] : []),
};
exports.requirements = {
    edit: 'confirm',
    loosens: (current, next, flag) => missingFrom(next, current).map((item) => `${flag} ${item}`),
};
exports.checks = {
    edit: 'confirm',
    widens: (current, next) => missingFrom(commandsOf(current), commandsOf(next)).map((run) => `run the command: ${run}`),
    loosens: (current, next, flag) => missingFrom(commandsOf(next), commandsOf(current)).map((run) => `${flag} ${run}`),
};
exports.hiddenChecks = {
    edit: 'confirm',
    widens: (current, next) => (missingFrom(current, next).length > 0 ? ['run a hidden check'] : []),
    loosens: (current, next, flag) => (missingFrom(next, current).length > 0 ? [flag] : []),
};
exports.fixed = {
    edit: 'confirm',
    loosens: (current, next, flag) => ((0, exports.isSame)(current, next) ? [] : [flag]),
};
exports.personOnly = {
    edit: 'confirm',
    widens: (current, next, flag) => ((0, exports.isSame)(current, next) ? [] : [`use ${flag} ${[next].flat().join(' ')}`]),
};
exports.permission = {
    edit: 'confirm',
    widens: (current, next, flag) => (next && !current ? [`use ${flag}`] : []),
};
exports.permissions = {
    edit: 'confirm',
    widens: (current, next, flag) => missingFrom(current, next).map((item) => `use ${flag} ${item}`),
};
function levels(order, guards) {
    const rise = (current, next) => order.indexOf(next) - order.indexOf(current);
    return {
        edit: 'confirm',
        widens: (current, next, flag) => (rise(current, next) > 0 ? [`use ${flag} ${next}`] : []),
        loosens: (current, next, flag) => (rise(current, next) < 0 && guards(next) ? [flag] : []),
    };
}
exports.hostArguments = {
    edit: 'confirm',
    widens: (_current, next) => (next.length > 0 ? [`pass the host: ${next.join(' ')}`] : []),
};
const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);
exports.isSame = isSame;
const missingFrom = (list, items) => items.filter((item) => !list.includes(item));
const commandsOf = (list) => list.map(({ run, sandbox }) => (sandbox === false ? `${run} (outside the sandbox)` : run));
function sizeOf(limit) {
    return (typeof limit === 'string' ? (0, values_js_1.milliseconds)(limit) : limit) || Infinity;
}
