"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.acpHost = acpHost;
const text_js_1 = require("../../base/text.js");
const confine_js_1 = require("../../sandbox/confine.js");
const program_js_1 = require("../program.js");
const agent_js_1 = require("./agent.js");
const child_js_1 = require("./child.js");
const command_js_1 = require("./command.js");
const limits_js_1 = require("./limits.js");
const policy_js_1 = require("./permissions/policy.js");
const profiles_js_1 = require("./profiles.js");
function acpHost(name) {
    const profile = (0, profiles_js_1.profileOf)(name);
    return {
        name,
        reportsCost: profile.reportsCost === true,
        canCompact: false,
        agentCommits: false,
        open: (agent, folder) => open(profile, agent, folder),
        billing: async (agent, folder) => billing(profile, agent, folder),
        warnings: (agent, folder) => warnings(profile, agent, folder),
        describePermissions: (agent, folder) => agent.policy && !agent.onlyFile ? (0, confine_js_1.describePolicy)(agent.policy, folder) : (0, policy_js_1.describePermissions)(agent),
        hasOwnSandbox: () => false,
        ensureReachableFromHook: (folder) => void (0, program_js_1.locate)(profile.program, folder),
        async tryOpening(agent, folder) {
            const session = (await (0, child_js_1.diagnose)(profile, agent, folder)).at(-1);
            return session?.ok ? undefined : session?.text;
        },
        diagnose: (folder) => (0, child_js_1.diagnose)(profile, { host: name, args: [], commands: [], readOnly: false }, folder),
    };
}
async function open(profile, agent, folder) {
    if (agent.readOnly)
        return (0, child_js_1.openReviewer)(profile, agent, folder);
    return new agent_js_1.AcpAgent(profile, agent, folder, await (0, policy_js_1.policyFor)(profile, agent, folder));
}
function billing({ program, keys, payer }, agent, folder) {
    (0, program_js_1.locate)(program, folder);
    const key = keys.find((name) => agent.env?.[name] ?? process.env[name]);
    if (!key)
        return payer;
    return { text: `The key in ${key} pays for this, unless ${program.label} is set to another login.`, metered: true };
}
function warnings(profile, agent, folder) {
    const { label } = profile.program;
    const cost = profile.reportsCost ? 'gives its cost only when a turn ends' : 'reports no cost';
    const lines = [
        `${label} ${cost}, and its tokens are a lower bound: ${profile.tokenGap}.`,
        `If it is silent for ${(0, text_js_1.span)((0, limits_js_1.silenceLimit)())} with no tool running, Ralph cancels the turn and tries again.`,
    ];
    const because = unaskedBecause(profile, agent, folder);
    if (because)
        lines.push(`Warning: ${label} may act without asking Ralph, since ${because}.`);
    const warning = profile.warning?.(agent, folder);
    if (warning)
        lines.push(`Warning: ${warning}`);
    const problem = (0, policy_js_1.planProblem)(agent, folder);
    if (problem)
        lines.push(`Warning: ${label} may not mark the plan, since ${problem}. Move it to .ralph/ in this folder.`);
    return lines;
}
function unaskedBecause(profile, agent, folder) {
    if (agent.readOnly && (profile.reviewer.args || profile.reviewer.env))
        return undefined;
    const option = (0, command_js_1.permissionOptionIn)(profile, agent.args);
    return option ? `you gave it ${option}` : profile.unaskedBecause?.(agent, folder);
}
