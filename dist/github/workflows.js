"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.skipsWorkflows = void 0;
exports.triggeredWorkflows = triggeredWorkflows;
const branch_js_1 = require("../git/branch.js");
const api_js_1 = require("./api.js");
const error_js_1 = require("./error.js");
const triggers_js_1 = require("./triggers.js");
async function triggeredWorkflows(target, commit, events) {
    const files = await (0, branch_js_1.filesInFolder)(target.folder, commit, '.github/workflows', /\.ya?ml$/);
    const triggered = files.filter(({ text }) => events.some((event) => (0, triggers_js_1.isTriggered)(text, event)));
    if (triggered.length === 0)
        return [];
    const disabled = await disabledWorkflows(target);
    return triggered.map(({ path }) => path).filter((path) => !disabled.includes(path));
}
const skipsWorkflows = (commitMessage) => /\[(?:skip ci|ci skip|no ci|skip actions|actions skip)\]|^skip-checks: ?true$/im.test(commitMessage);
exports.skipsWorkflows = skipsWorkflows;
async function disabledWorkflows(target) {
    const workflows = await (0, api_js_1.getAll)(target, '/actions/workflows', 'workflows').catch((0, error_js_1.ifRefused)([403, 404], []));
    return workflows.filter(({ state }) => state.startsWith('disabled')).map(({ path }) => path);
}
