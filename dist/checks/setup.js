"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.setupOf = void 0;
exports.runSetup = runSetup;
const errors_js_1 = require("../base/errors.js");
const locate_js_1 = require("../base/locate.js");
const worktree_js_1 = require("../git/worktree.js");
const values_js_1 = require("../loop/values.js");
const policy_js_1 = require("../sandbox/policy.js");
const managers_js_1 = require("./managers.js");
const run_js_1 = require("./run.js");
const site_js_1 = require("./site.js");
async function runSetup(loop, origin, signal) {
    const { iteration_timeout } = loop.settings;
    await (0, worktree_js_1.furnishWorktree)((0, locate_js_1.treeOf)(loop.folder), (0, locate_js_1.treeOf)(origin));
    const setup = await (0, exports.setupOf)(loop);
    if (!setup)
        return;
    const site = (0, site_js_1.siteOf)(loop);
    const supervision = { timeout: (0, values_js_1.milliseconds)(iteration_timeout), signal };
    const env = { ...site.env, RALPH_ORIGIN: origin };
    const { passed, code, timedOut, output } = await (0, run_js_1.runUnrecorded)({ run: setup }, { ...site, env, policy: (0, policy_js_1.alsoReading)(site.policy, [origin]) }, supervision);
    if (signal.aborted)
        throw new errors_js_1.Refusal('The setup of the new worktree was interrupted.');
    if (passed)
        return;
    const how = timedOut ? `ran past --iteration-timeout ${iteration_timeout}` : `failed (exit ${code})`;
    const lines = [
        `The setup of the new worktree ${how}: ${setup}`,
        output.trim(),
        loop.settings.setup
            ? 'Mend --setup, and try again.'
            : 'That command comes from the lockfile. Name another with --setup CMD.',
    ];
    throw new errors_js_1.Refusal(lines.filter(Boolean).join('\n'));
}
const setupOf = async ({ settings, folder }) => settings.setup ?? (0, managers_js_1.installCommandOf)(folder);
exports.setupOf = setupOf;
