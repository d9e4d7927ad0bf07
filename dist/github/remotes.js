"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.githubRemotes = githubRemotes;
const errors_js_1 = require("../base/errors.js");
const program_js_1 = require("../base/program.js");
const version_js_1 = require("../base/version.js");
const branch_js_1 = require("../git/branch.js");
const error_js_1 = require("./error.js");
const gh_js_1 = require("./gh.js");
const repository_js_1 = require("./repository.js");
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
