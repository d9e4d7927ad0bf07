"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.asRunner = asRunner;
exports.callerFor = callerFor;
exports.inBackground = inBackground;
const node_crypto_1 = require("node:crypto");
const node_path_1 = require("node:path");
const detach_js_1 = require("../actions/detach.js");
const ownership_js_1 = require("../actions/ownership.js");
const errors_js_1 = require("../base/errors.js");
const install_js_1 = require("../base/install.js");
const platform_js_1 = require("../base/platform.js");
const process_js_1 = require("../base/process.js");
const program_js_1 = require("../base/program.js");
const list_js_1 = require("../hosts/list.js");
const caller_js_1 = require("../loop/caller.js");
const options_js_1 = require("../loop/options.js");
const json_js_1 = require("../ui/json.js");
function asRunner(caller, wantedHost) {
    const host = (0, list_js_1.hostName)(wantedHost);
    const driver = {
        host,
        kind: 'runner',
        process: (0, process_js_1.identify)(process.pid),
        agent_edits_state: (0, list_js_1.agentEditsState)(host),
    };
    return { ...caller, session: `runner-${(0, node_crypto_1.randomUUID)()}`, driver };
}
function callerFor({ caller, given }, words, earlierHost = '') {
    if (!given.detach || caller.syntax === 'terminal')
        return caller;
    const runner = asRunner(caller, given.host || earlierHost || (0, ownership_js_1.driverOf)(caller).host);
    const host = (0, list_js_1.hostNamed)((0, ownership_js_1.driverOf)(runner).host);
    try {
        host.ensureReachableFromHook(caller.folder);
        return runner;
    }
    catch (error) {
        if (!(error instanceof errors_js_1.Refusal))
            throw error;
        const line = commandLine(words, given);
        throw new errors_js_1.Refusal(`A runner that is started from this conversation would not find ${host.name}, or not get its login. Type this in a terminal in ${caller.folder} instead:\n  ${line}`);
    }
}
async function inBackground({ syntax }, started, startMessage) {
    const loop = await (0, detach_js_1.detach)(started, startMessage);
    const output = (0, detach_js_1.outputFileOf)(loop);
    const json = { ...(0, json_js_1.jsonOf)(loop), output };
    if (syntax === 'terminal') {
        const advice = `It runs in the background, so this terminal can close. Follow it with ralph log ${loop.id} --follow.`;
        return { text: loop.id, warnings: [startMessage, advice], json };
    }
    const advice = `It runs in the background, so this conversation can close. ${(0, caller_js_1.spell)(syntax, 'status')} shows how it stands, and its output is in ${output}.`;
    return { text: `${startMessage}\n${advice}`, json };
}
function commandLine(words, given) {
    const program = (0, program_js_1.findProgram)('ralph', process.cwd()) ? ['ralph'] : ['node', (0, node_path_1.join)(install_js_1.ROOT, 'dist', 'bin', 'ralph.js')];
    const flags = Object.entries(given).flatMap(([key, value]) => flagsFor(key, value));
    return [...program, ...words, ...flags].map(platform_js_1.platform.quote).join(' ');
}
function flagsFor(key, value) {
    if (value === undefined || value === false)
        return [];
    if (value === true)
        return [(0, options_js_1.flagOf)(key)];
    const values = [value ?? []].flat();
    if (values.length === 0)
        return [(0, options_js_1.flagOf)(`no_${key}`)];
    return values.flatMap((each) => [(0, options_js_1.flagOf)(key), typeof each === 'object' ? each.run : String(each)]);
}
