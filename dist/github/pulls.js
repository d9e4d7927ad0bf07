"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.describePull = exports.createPull = exports.readPull = exports.isInsider = void 0;
exports.findPull = findPull;
exports.markReady = markReady;
exports.requestMerge = requestMerge;
exports.standingReviews = standingReviews;
const gh_js_1 = require("./gh.js");
const repository_js_1 = require("./repository.js");
const isInsider = ({ association, isBot }) => !isBot && ['OWNER', 'MEMBER', 'COLLABORATOR'].includes(association);
exports.isInsider = isInsider;
async function findPull(target, branch) {
    const pulls = await (0, gh_js_1.get)(target, `/pulls?state=all&head=${encodeURIComponent(`${(0, gh_js_1.partsOf)(target).owner}:${branch}`)}`);
    return pulls.find(({ state }) => state === 'open') ?? pulls[0];
}
const readPull = (target, number) => (0, gh_js_1.get)(target, `/pulls/${number}`);
exports.readPull = readPull;
const createPull = (target, fields) => (0, gh_js_1.send)(target, 'POST', '/pulls', fields);
exports.createPull = createPull;
const describePull = (target, number, body) => (0, gh_js_1.send)(target, 'PATCH', `/pulls/${number}`, { body });
exports.describePull = describePull;
async function markReady({ folder, repository }, number) {
    await (0, gh_js_1.gh)(folder, ['pr', 'ready', String(number), '--repo', repository]);
}
async function requestMerge(target, number, commit) {
    const { allow_squash_merge, allow_merge_commit, allow_rebase_merge } = await (0, repository_js_1.settingsOf)(target);
    const method = (allow_squash_merge && '--squash') || (allow_merge_commit && '--merge') || (allow_rebase_merge && '--rebase');
    if (!method)
        throw new Error(`${target.repository} allows no merge method that this login can use`);
    await (0, gh_js_1.gh)(target.folder, [
        'pr',
        'merge',
        String(number),
        '--repo',
        target.repository,
        method,
        '--match-head-commit',
        commit,
    ]);
}
async function standingReviews(target, number) {
    const standing = new Map();
    for (const { id, state, commit_id, body, author_association, user } of await (0, gh_js_1.getAll)(target, `/pulls/${number}/reviews`)) {
        const writer = { login: user?.login ?? 'ghost', isBot: user?.type === 'Bot', association: author_association };
        if (state !== 'COMMENTED' && state !== 'PENDING')
            standing.set(writer.login, { ...writer, id, state, commit: commit_id, body: body ?? '' });
    }
    return [...standing.values()];
}
