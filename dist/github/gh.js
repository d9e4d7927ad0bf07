"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.send = exports.get = exports.getText = exports.tryGh = exports.GitHubError = void 0;
exports.gh = gh;
exports.partsOf = partsOf;
exports.getAll = getAll;
exports.graphql = graphql;
const clock_js_1 = require("../base/clock.js");
const program_js_1 = require("../base/program.js");
class GitHubError extends Error {
    get status() {
        return Number(/HTTP (\d{3})/.exec(this.message)?.[1]);
    }
}
exports.GitHubError = GitHubError;
const PLAIN = {
    GH_PROMPT_DISABLED: '1',
    GH_NO_UPDATE_NOTIFIER: '1',
    NO_COLOR: '1',
    GH_FORCE_TTY: undefined,
    CLICOLOR_FORCE: undefined,
};
const PAGE = 100;
const tryGh = (folder, args, input) => (0, program_js_1.runProgram)('gh', args, { cwd: folder, env: PLAIN, input, timeout: 120_000 });
exports.tryGh = tryGh;
async function gh(folder, args, input) {
    const { code, stdout, stderr } = await (0, exports.tryGh)(folder, args, input);
    if (code !== 0)
        throw new GitHubError(`gh ${args.slice(0, 2).join(' ')} failed: ${stderr || `exit code ${code}`}`);
    return stdout.toString();
}
function partsOf({ repository }) {
    const [host = '', owner = '', name = ''] = repository.split('/');
    return { host, owner, name };
}
function api(target, endpoint, method, body) {
    const args = [
        'api',
        endpoint,
        '--hostname',
        partsOf(target).host,
        '--method',
        method,
        ...(body ? ['--input', '-'] : []),
    ];
    return gh(target.folder, args, body && JSON.stringify(body));
}
function endpointOf(target, path) {
    const { owner, name } = partsOf(target);
    return `repos/${owner}/${name}${path}`;
}
async function reading(read) {
    for (let attempt = 1;; attempt++) {
        try {
            return await read();
        }
        catch (error) {
            if (attempt === 3 || !(error instanceof GitHubError) || error.status < 500)
                throw error;
            await (0, clock_js_1.sleep)(attempt * 1000);
        }
    }
}
const getText = (target, path) => reading(() => api(target, endpointOf(target, path), 'GET'));
exports.getText = getText;
const get = async (target, path) => JSON.parse(await (0, exports.getText)(target, path));
exports.get = get;
async function getAll(target, path, key) {
    const all = [];
    for (let page = 1; all.length === (page - 1) * PAGE; page++) {
        const answer = await (0, exports.get)(target, `${path}${path.includes('?') ? '&' : '?'}per_page=${PAGE}&page=${page}`);
        const items = key ? answer[key] : answer;
        if (!Array.isArray(items))
            throw new GitHubError(`GitHub's answer for ${path} holds no list`);
        all.push(...items);
    }
    return all;
}
const send = async (target, method, path, body) => JSON.parse(await api(target, endpointOf(target, path), method, body));
exports.send = send;
async function graphql(target, query, variables) {
    const call = () => api(target, 'graphql', 'POST', { query, variables });
    return JSON.parse(await (query.startsWith('query') ? reading(call) : call())).data;
}
