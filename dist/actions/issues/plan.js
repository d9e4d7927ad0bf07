"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.removeIssuesPlan = exports.issuesPlanOf = void 0;
exports.takeIssues = takeIssues;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const errors_js_1 = require("../../base/errors.js");
const files_js_1 = require("../../base/files.js");
const text_js_1 = require("../../base/text.js");
const ignore_js_1 = require("../../git/ignore.js");
const worktree_js_1 = require("../../git/worktree.js");
const destination_js_1 = require("../../github/destination.js");
const error_js_1 = require("../../github/error.js");
const claims_js_1 = require("../../loop/claims.js");
const json_js_1 = require("../../plans/json.js");
const backlog_js_1 = require("./backlog.js");
const issuesPlanOf = (id) => `.ralph/issues/${id}.json`;
exports.issuesPlanOf = issuesPlanOf;
async function takeIssues(loop) {
    const label = loop.settings.issues;
    const repository = loop.issues?.repository ?? (await repositoryOfIssues(loop));
    const target = { folder: loop.folder, repository };
    const backlog = await (0, error_js_1.retrying)(() => (0, backlog_js_1.readBacklog)(target, label, (0, worktree_js_1.branchOf)(loop.id))).catch((error) => {
        throw error instanceof error_js_1.GitHubError
            ? new errors_js_1.Refusal(`The issues of ${repository} cannot be read: ${error.message}`)
            : error;
    });
    const notices = backlog.passedOver.length > 0 ? [`Passed over: ${(0, text_js_1.firstFew)(backlog.passedOver, 20).join('; ')}.`] : [];
    const tasks = withProgress(loop, backlog);
    const dropped = (loop.issues?.numbers ?? []).filter((number) => !tasks.some(({ id }) => id === number));
    if (dropped.length > 0)
        notices.push(`No longer among the issues: #${(0, text_js_1.firstFew)(dropped, 20).join(', #')}.`);
    if (tasks.length === 0)
        throw new errors_js_1.Refusal([`${repository} has no open issue with the label ${label} to take.`, ...notices].join(' '));
    (0, ignore_js_1.hideIssuePlans)(loop.folder);
    (0, files_js_1.writeAtomically)((0, node_path_1.join)(loop.folder, (0, exports.issuesPlanOf)(loop.id)), `${JSON.stringify({ tasks }, null, 2)}\n`);
    return { changes: { issues: { repository, numbers: tasks.map(({ id }) => id) } }, notices };
}
async function repositoryOfIssues({ id, folder, settings }) {
    const remote = (0, claims_js_1.delivers)(settings)
        ? (await (0, destination_js_1.findDestination)(folder, (0, worktree_js_1.branchOf)(id))).base
        : (await (0, destination_js_1.githubRemotes)(folder))[0];
    return remote.repository.name;
}
function withProgress(loop, { tasks }) {
    const file = (0, node_path_1.join)(loop.folder, (0, exports.issuesPlanOf)(loop.id));
    const earlier = (0, node_fs_1.existsSync)(file)
        ? (0, json_js_1.parseJson)((0, node_fs_1.readFileSync)(file, 'utf8')).tasks
        : [];
    const marked = earlier.filter(({ id, passes }) => passes && loop.issues?.numbers.includes(id));
    const ids = new Set(marked.map(({ id }) => id));
    const kept = marked.map((task) => ({ ...task, dependsOn: task.dependsOn.filter((id) => ids.has(id)) }));
    return [...kept, ...tasks.filter(({ id }) => !ids.has(id))].sort((a, b) => Number(a.id) - Number(b.id));
}
const removeIssuesPlan = ({ id, folder }) => (0, files_js_1.removeFile)((0, node_path_1.join)(folder, (0, exports.issuesPlanOf)(id)));
exports.removeIssuesPlan = removeIssuesPlan;
