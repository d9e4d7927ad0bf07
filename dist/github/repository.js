"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.authorOf = exports.mayPush = void 0;
exports.readRepository = readRepository;
exports.roleFinder = roleFinder;
const api_js_1 = require("./api.js");
const error_js_1 = require("./error.js");
const gh_js_1 = require("./gh.js");
async function readRepository(target) {
    const { host } = (0, gh_js_1.partsOf)(target.repository);
    const { full_name, parent, ...settings } = await (0, api_js_1.get)(target, '');
    return {
        ...settings,
        name: full_name ? `${host}/${full_name}` : target.repository,
        parent: parent && `${host}/${parent.full_name}`,
    };
}
const mayPush = ({ permissions }) => permissions?.push !== false;
exports.mayPush = mayPush;
const authorOf = ({ user, author_association }) => ({
    login: user?.login,
    isBot: user?.type === 'Bot',
    association: author_association,
});
exports.authorOf = authorOf;
const COLLABORATORS = ['OWNER', 'MEMBER', 'COLLABORATOR'];
function roleFinder(target) {
    const asked = new Map();
    return async ({ login, isBot, association }) => {
        if (isBot)
            return 'bot';
        if (COLLABORATORS.includes(association))
            return 'collaborator';
        if (!login)
            return 'outsider';
        const role = asked.get(login) ?? (await roleByPermission(target, login));
        asked.set(login, role);
        return role;
    };
}
async function roleByPermission(target, login) {
    const path = `/collaborators/${encodeURIComponent(login)}/permission`;
    try {
        const { permission, role_name } = await (0, api_js_1.get)(target, path);
        return ['admin', 'write'].includes(permission) || role_name === 'triage' ? 'collaborator' : 'outsider';
    }
    catch (error) {
        if (error instanceof error_js_1.GitHubError && error.message.includes('is not a user'))
            return 'outsider';
        return (0, error_js_1.ifRefused)([403, 404], 'unknown')(error);
    }
}
