"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.command = void 0;
const sandbox_js_1 = require("../actions/sandbox.js");
const webhook_js_1 = require("../actions/webhook.js");
const errors_js_1 = require("../base/errors.js");
const install_js_1 = require("../base/install.js");
const program_js_1 = require("../base/program.js");
const version_js_1 = require("../base/version.js");
const list_js_1 = require("../hosts/list.js");
const options_js_1 = require("../loop/options.js");
const trust_js_1 = require("../loop/trust.js");
const catalogue_js_1 = require("../store/catalogue.js");
const config_js_1 = require("../store/config.js");
const webhook_js_2 = require("../ui/webhook.js");
exports.command = {
    verb: 'doctor',
    summary: 'Say what is wrong with this install',
    options: ['host', 'webhook'],
    run: doctor,
};
const PROGRAMS = [
    { name: 'node', required: true, loss: 'the host cannot run the hooks' },
    { name: 'git', required: true, oldest: version_js_1.OLDEST.git, loss: 'there is no stall check, guard, review or checkpoint' },
    { name: 'gh', required: false, oldest: version_js_1.OLDEST.gh, loss: 'there are no pull requests' },
];
const MAC_NOTIFICATIONS = 'macOS shows no desktop notification until you allow those of Script Editor, under System Settings, Notifications';
async function doctor({ caller, given }) {
    const { folder } = caller;
    (0, trust_js_1.requirePermission)(caller, (0, trust_js_1.widenings)(options_js_1.defaults, { ...options_js_1.defaults, host: given.host ?? '' }));
    const host = (0, list_js_1.hostName)(given.host ?? '');
    const examinations = [
        () => (0, install_js_1.diagnosePackages)(install_js_1.ROOT, `Ralph ${(0, install_js_1.manifest)().version}`),
        ...PROGRAMS.map((program) => () => diagnoseProgram(program, folder)),
        () => (0, list_js_1.hostNamed)(host).diagnose(folder),
        () => diagnoseSandbox(folder),
        () => diagnoseWebhook((0, webhook_js_1.webhookGiven)(caller, given)),
        () => (process.platform === 'darwin' ? [{ ok: true, text: MAC_NOTIFICATIONS }] : []),
        () => diagnoseConfig(folder),
        () => (0, catalogue_js_1.listLoops)(folder).damaged.map(({ problem }) => ({ ok: false, text: problem })),
    ];
    const diagnoses = [];
    for (const examine of examinations) {
        try {
            diagnoses.push(...[await examine()].flat());
        }
        catch (error) {
            diagnoses.push({ ok: false, text: (0, errors_js_1.messageOf)(error) });
        }
    }
    return {
        text: diagnoses.map(({ ok, text }) => `${ok ? 'ok ' : 'FIX'}  ${text}`).join('\n'),
        exitCode: diagnoses.every(({ ok }) => ok) ? 0 : 1,
    };
}
async function diagnoseProgram({ name, required, oldest, loss }, folder) {
    const path = (0, program_js_1.findProgram)(name, folder);
    if (!path) {
        const advice = required ? 'Install it, or add it to the PATH.' : 'Nothing else needs it.';
        return { ok: !required, text: `${name} is not on the PATH, so ${loss}. ${advice}` };
    }
    if (!oldest)
        return { ok: true, text: `${name}: ${path}` };
    const version = await (0, version_js_1.versionOf)(path, folder);
    if ((0, version_js_1.isOlder)(version, oldest))
        return {
            ok: !required,
            text: `${name} ${version} is older than ${oldest}, the oldest that Ralph supports. Update ${path}.`,
        };
    return { ok: true, text: `${name}: ${path} (version ${version ?? 'unknown'}; Ralph needs ${oldest} or later)` };
}
function diagnoseConfig(folder) {
    const file = (0, config_js_1.findConfig)(folder);
    if (!file)
        return [{ ok: true, text: 'No config, which is fine' }];
    const untrusted = (0, config_js_1.untrustedNotice)(file).map((text) => ({ ok: false, text }));
    return [{ ok: true, text: `${file}: ${Object.keys((0, config_js_1.readConfig)(file)).join(', ') || 'empty'}` }, ...untrusted];
}
async function diagnoseSandbox(folder) {
    const problem = await (0, sandbox_js_1.probeIn)(folder);
    return {
        ok: true,
        text: problem ? `There is no sandbox: ${problem}` : 'The sandbox works: a canary was out of its reach',
    };
}
async function diagnoseWebhook(url) {
    if (!url)
        return [];
    const problem = await (0, webhook_js_2.post)(url, 'This is a test from ralph doctor.', { event: 'test' });
    return [{ ok: !problem, text: problem ? `The webhook did not take a test: ${problem}` : 'The webhook took a test' }];
}
