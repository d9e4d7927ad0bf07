"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.decideSandbox = decideSandbox;
exports.trustedChecksOf = trustedChecksOf;
exports.probeIn = probeIn;
const node_path_1 = require("node:path");
const errors_js_1 = require("../base/errors.js");
const ignore_js_1 = require("../git/ignore.js");
const list_js_1 = require("../hosts/list.js");
const loop_js_1 = require("../loop/loop.js");
const policy_js_1 = require("../sandbox/policy.js");
const probe_js_1 = require("../sandbox/probe.js");
const registries_js_1 = require("../sandbox/registries.js");
const toolchains_js_1 = require("../sandbox/toolchains.js");
const catalogue_js_1 = require("../store/catalogue.js");
const config_js_1 = require("../store/config.js");
const trust_js_1 = require("../store/trust.js");
const ownership_js_1 = require("./ownership.js");
async function decideSandbox(caller, loop, trusted) {
    const { sandbox: wish } = loop.settings;
    const isRunner = (0, ownership_js_1.driverOf)(caller).kind === 'runner';
    if (wish === 'off')
        return { sandbox: null, notices: isRunner ? ['There is no sandbox, as you have chosen.'] : [] };
    if (wish === 'auto' && !loop.sandbox && loop.predates_sandbox) {
        return {
            sandbox: null,
            notices: isRunner ? ['There is no sandbox, as when this loop began. --sandbox on adds one.'] : [],
        };
    }
    if (wish === 'auto' && !loop.sandbox && !isWanted(caller, loop))
        return { sandbox: null, notices: [] };
    const obstacle = (0, probe_js_1.obstacleToSandbox)(loop.folder);
    const has_committed_settings = await (0, ignore_js_1.isTracked)(loop.folder, '.claude/settings.local.json');
    const sandbox = obstacle ? null : { ...(loop.sandbox ?? learn(loop)), trusted, has_committed_settings };
    const problem = obstacle ?? (await (0, probe_js_1.probe)((0, policy_js_1.policyOf)({ ...loop, sandbox }), loop.folder));
    if (!problem)
        return { sandbox, notices: [] };
    (0, policy_js_1.removeOwnFolder)(loop);
    if (wish === 'on' || loop.sandbox)
        throw new errors_js_1.Refusal(`The sandbox does not work: ${problem}. To go without it, add --sandbox off.`);
    return {
        sandbox: null,
        notices: [`There is no sandbox, so checks and hooks run the agent's code with all your rights: ${problem}.`],
    };
}
function trustedChecksOf({ loop, origins }) {
    const commands = loop.settings.verify.map(({ run }) => run);
    if (origins.verify === 'flag')
        return commands;
    const config = origins.verify === 'config' && (0, config_js_1.findConfig)(loop.folder);
    return commands.filter((command) => config && (0, trust_js_1.isTrustedCheck)(config, command));
}
async function probeIn(folder) {
    const obstacle = (0, probe_js_1.obstacleToSandbox)(folder);
    if (obstacle)
        return obstacle;
    const place = { id: await (0, catalogue_js_1.newId)(), folder };
    const empty = (0, node_path_1.join)((0, policy_js_1.ownFolderOf)(place), 'project');
    try {
        const sandbox = { readable: [], writable: [], hosts: [], env: {}, trusted: [] };
        return await (0, probe_js_1.probe)((0, policy_js_1.policyOf)((0, loop_js_1.newLoop)({ ...place, folder: empty, sandbox })), empty);
    }
    finally {
        (0, policy_js_1.removeOwnFolder)(place);
    }
}
function isWanted(caller, { folder }) {
    const { kind, host } = (0, ownership_js_1.driverOf)(caller);
    return kind === 'runner' || (0, list_js_1.hostNamed)(host).hasOwnSandbox(folder);
}
function learn({ folder }) {
    const { hosts, readable, env } = (0, registries_js_1.registriesOf)(folder);
    return {
        readable: [...(0, toolchains_js_1.toolchainsOf)(folder, (0, policy_js_1.hiddenFolders)()), ...readable],
        writable: (0, toolchains_js_1.poetryEnvironmentsOf)(folder),
        hosts,
        env,
    };
}
