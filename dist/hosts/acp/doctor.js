"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.examine = examine;
const version_js_1 = require("../../base/version.js");
const command_js_1 = require("./command.js");
const failures_js_1 = require("./failures.js");
const limits_js_1 = require("./limits.js");
const process_js_1 = require("./process.js");
const profiles_js_1 = require("./profiles.js");
const sessions_js_1 = require("./sessions.js");
const turn_js_1 = require("./turn.js");
const TIMEOUT_MS = 60_000;
async function examine({ agent, folder }, signal) {
    const profile = (0, profiles_js_1.profileOf)(agent.host);
    const { label } = profile.program;
    const diagnoses = [];
    const handlers = { onUpdate() { }, onPermission: async () => turn_js_1.CANCELLED };
    const process = await process_js_1.AgentProcess.start(profile.program, (0, command_js_1.commandFor)(profile, agent, folder), handlers);
    const sessions = new sessions_js_1.Sessions(process, profile, agent, folder);
    const limits = new limits_js_1.Limits(label, { timeout: TIMEOUT_MS, signal });
    async function openSession() {
        try {
            diagnoses.push(diagnoseVersion(profile, await sessions.greet()));
            await sessions.open(undefined);
            return undefined;
        }
        catch (error) {
            return process.isConnected ? (0, failures_js_1.failureOfError)(error, profile) : process.close();
        }
    }
    const failure = await Promise.race([openSession(), limits.reached]);
    limits.clear();
    await process.close();
    const login = `${label} opens a session and asks for no login. Only a request shows whether its key is valid`;
    return [...diagnoses, { ok: !failure, text: failure?.detail ?? login }];
}
function diagnoseVersion({ program, version: tested }, { agentInfo }) {
    const version = agentInfo?.version;
    if (tested && (0, version_js_1.isOlder)(version, tested)) {
        return { ok: false, text: `${program.label} ${version} is older than ${tested}. Run: ${program.install}` };
    }
    return { ok: true, text: `${program.label} ${version ?? 'of an unknown version'} speaks ACP` };
}
