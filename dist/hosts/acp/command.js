"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.permissionOptionIn = void 0;
exports.commandFor = commandFor;
const arguments_js_1 = require("../arguments.js");
function commandFor(profile, agent, folder) {
    const setup = agent.readOnly ? profile.reviewer : profile.worker;
    const given = withModel(profile, agent);
    const theirs = agent.readOnly ? (0, arguments_js_1.onlyOptions)(given, profile.providerOptions) : given;
    const ours = (0, exports.permissionOptionIn)(profile, theirs) ? [] : (setup.args ?? []);
    const env = { ...agent.env, ...setup.env?.({ ...process.env, ...agent.env }, folder) };
    return { folder, args: [...profile.args, ...theirs, ...ours], env };
}
const permissionOptionIn = ({ permissionOptions }, args) => args.find((arg) => permissionOptions.includes(arg.replace(/=.*/s, '')));
exports.permissionOptionIn = permissionOptionIn;
function withModel({ modelOption }, { args, model }) {
    return model && modelOption ? [...(0, arguments_js_1.withoutOptions)(args, ['-m', '--model']), `${modelOption}=${model}`] : args;
}
