"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.settingsOf = void 0;
exports.findRepository = findRepository;
const errors_js_1 = require("../base/errors.js");
const program_js_1 = require("../base/program.js");
const branch_js_1 = require("../git/branch.js");
const gh_js_1 = require("./gh.js");
const ADDRESS = /^(?:(?:https?|ssh|git):\/\/)?(?:[^@/]+@)?(?:www\.|ssh\.)?([\w-]+\.[\w.-]+)(?::\d+(?=\/))?[:/]([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/;
const settingsOf = (target) => (0, gh_js_1.get)(target, '');
exports.settingsOf = settingsOf;
async function findRepository(folder) {
    if (!(0, program_js_1.findProgram)('gh', folder))
        throw new errors_js_1.Refusal('A pull request needs the GitHub CLI, and gh is not on the PATH. Install it, then run: gh auth login');
    const candidates = (await (0, branch_js_1.remotesOf)(folder)).flatMap(({ remote, url }) => {
        const [, host, owner, name] = ADDRESS.exec(url) ?? [];
        return host ? [{ remote, host, repository: `${host}/${owner}/${name}` }] : [];
    });
    for (const { remote, host, repository } of candidates) {
        if ((await (0, gh_js_1.tryGh)(folder, ['auth', 'token', '--hostname', host])).code !== 0)
            continue;
        const settings = await (0, exports.settingsOf)({ folder, repository }).catch((error) => {
            throw new errors_js_1.Refusal(`gh cannot read ${repository}: ${(0, errors_js_1.messageOf)(error)}. Check the login with: gh auth status`);
        });
        if (settings.permissions?.push === false)
            throw new errors_js_1.Refusal(`Your gh login cannot push to ${repository}. Use a repository that it can.`);
        return { remote, repository, settings };
    }
    const host = candidates.find((candidate) => candidate.host.includes('github'))?.host;
    if (host)
        throw new errors_js_1.Refusal(`gh is not logged in to ${host}. Run: gh auth login --hostname ${host}`);
    throw new errors_js_1.Refusal('A pull request needs a GitHub remote, and this repository has none that gh is logged in to. Add one: git remote add origin URL');
}
