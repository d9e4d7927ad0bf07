"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.findDestination = findDestination;
exports.githubRemotes = githubRemotes;
const errors_js_1 = require("../base/errors.js");
const program_js_1 = require("../base/program.js");
const version_js_1 = require("../base/version.js");
const branch_js_1 = require("../git/branch.js");
const run_js_1 = require("../git/run.js");
const api_js_1 = require("./api.js");
const error_js_1 = require("./error.js");
const gh_js_1 = require("./gh.js");
const repository_js_1 = require("./repository.js");
async function findDestination(folder, branch) {
    const remotes = await githubRemotes(folder);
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
const URL_FORM = /^(?<scheme>https?|ssh|git|git\+ssh):\/\/(?:[^@/]+@)?(?<host>\w[\w.-]*)(?::\d+)?\/(?<path>.+)$/;
const SCP_FORM = /^(?:[^@/]+@)?(?<host>\w[\w.-]*):\/?(?<path>.+)$/;
const OWNER_AND_NAME = /^([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/;
async function githubRemotes(folder) {
    if (!(0, program_js_1.findProgram)('gh', folder)) {
        throw new errors_js_1.Refusal('A pull request needs the GitHub CLI, and gh is not on the PATH. Install it, then run: gh auth login');
    }
    const candidates = await candidatesIn(folder);
    const remotes = [];
    for (const { remote, repository } of candidates) {
        if (remotes.some(({ name }) => name === remote) || !(await isLoggedIn(folder, repository)))
            continue;
        try {
            remotes.push({ name: remote, repository: await (0, error_js_1.retrying)(() => (0, repository_js_1.readRepository)({ folder, repository })) });
        }
        catch (error) {
            const willPass = error instanceof error_js_1.GitHubError && error.kind !== 'refusal';
            const advice = willPass ? 'Try again later.' : 'Check the login with: gh auth status';
            if (willPass || remotes.length === 0)
                throw new errors_js_1.Refusal(`gh cannot read ${repository}: ${(0, errors_js_1.messageOf)(error)}. ${advice}`);
        }
    }
    const [first, ...others] = remotes;
    if (!first)
        throw new errors_js_1.Refusal(await whyNone(folder, candidates));
    return [first, ...others];
}
async function candidatesIn(folder) {
    const candidates = [];
    for (const { remote, url } of await (0, branch_js_1.remotesOf)(folder)) {
        for (const repository of await repositoriesAt(url, folder))
            candidates.push({ remote, repository });
    }
    return candidates;
}
const isLoggedIn = async (folder, repository) => (await (0, gh_js_1.tryGh)(folder, ['auth', 'token', '--hostname', (0, gh_js_1.partsOf)(repository).host])).code === 0;
async function whyNone(folder, candidates) {
    const version = await (0, version_js_1.versionOf)('gh', folder);
    if ((0, version_js_1.isOlder)(version, version_js_1.OLDEST.gh))
        return `A pull request needs gh ${version_js_1.OLDEST.gh} or later, not ${version}. Update it.`;
    const host = candidates.map(({ repository }) => (0, gh_js_1.partsOf)(repository).host).find((name) => name.includes('github'));
    if (host)
        return `gh is not logged in to ${host}. Run: gh auth login --hostname ${host}`;
    return 'A pull request needs a GitHub remote, and this repository has none that gh is logged in to. Add one: git remote add origin URL';
}
async function repositoriesAt(address, cwd) {
    const { scheme = 'ssh', host, path = '' } = (URL_FORM.exec(address) ?? SCP_FORM.exec(address))?.groups ?? {};
    const fullName = OWNER_AND_NAME.exec(path)?.[1];
    if (!host || !fullName)
        return [];
    const mayBeAlias = scheme.endsWith('ssh') && host !== 'github.com';
    const hosts = mayBeAlias ? [await sshHostName(host, cwd), host] : [host];
    const domains = hosts.filter((name) => name.includes('.')).map((name) => name.replace(/^(?:www|ssh)\./, ''));
    return [...new Set(domains)].map((domain) => `${domain}/${fullName}`);
}
async function sshHostName(alias, cwd) {
    const output = await (0, program_js_1.runProgram)('ssh', ['-G', alias], { cwd, timeout: 10_000 }).catch(() => undefined);
    return /^hostname (\S+)/m.exec(output?.stdout.toString() ?? '')?.[1] ?? alias;
}
