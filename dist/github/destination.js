"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.findDestination = findDestination;
const errors_js_1 = require("../base/errors.js");
const branch_js_1 = require("../git/branch.js");
const run_js_1 = require("../git/run.js");
const api_js_1 = require("./api.js");
const error_js_1 = require("./error.js");
const remotes_js_1 = require("./remotes.js");
const repository_js_1 = require("./repository.js");
async function findDestination(folder, branch) {
    const remotes = await (0, remotes_js_1.githubRemotes)(folder);
    const [first] = remotes;
    if ((0, repository_js_1.mayPush)(first.repository))
        return { head: first, base: (await upstreamOf(folder, first, remotes)) ?? first };
    const { name } = first.repository;
    if (await isAppToken(folder, name)) {
        await (0, error_js_1.retryingBriefly)(() => (0, branch_js_1.tryPush)(folder, first.name, branch)).catch((error) => {
            if (!(error instanceof run_js_1.GitFailure))
                throw error;
            throw new errors_js_1.Refusal(`This token cannot push to ${name}. Give it the permission "contents: write". ${error.message}`);
        });
        return { head: first, base: first };
    }
    const fork = remotes.find(({ repository }) => repository.parent === name && (0, repository_js_1.mayPush)(repository));
    if (fork)
        return { head: fork, base: first };
    throw new errors_js_1.Refusal(`Your gh login cannot push to ${name}. To work from a fork, run: gh repo fork --remote`);
}
async function upstreamOf(folder, fork, remotes) {
    const upstream = remotes.find(({ repository }) => repository.name === fork.repository.parent);
    if (!upstream)
        return undefined;
    const chosen = await (0, branch_js_1.ghDefaultRemote)(folder);
    if (chosen)
        return chosen === upstream.name ? upstream : undefined;
    return fork.repository.owner?.type === 'Organization' ? undefined : upstream;
}
async function isAppToken(folder, repository) {
    const viewer = await (0, error_js_1.retrying)(() => (0, api_js_1.getViewer)({ folder, repository })).catch((0, error_js_1.ifRefused)([403], undefined));
    return viewer === undefined;
}
