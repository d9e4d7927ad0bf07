"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.graphql = exports.send = exports.getViewer = exports.get = void 0;
exports.getAll = getAll;
exports.getLog = getLog;
const secrets_js_1 = require("../base/secrets.js");
const version_js_1 = require("../base/version.js");
const error_js_1 = require("./error.js");
const gh_js_1 = require("./gh.js");
const PAGE_SIZE = 100;
const get = async (target, path) => JSON.parse(await request(target, 'GET', endpointOf(target, path)));
exports.get = get;
async function getAll(target, path, key, most = Infinity) {
    const all = [];
    const separator = path.includes('?') ? '&' : '?';
    for (let page = 1;; page++) {
        const answer = await (0, exports.get)(target, `${path}${separator}per_page=${PAGE_SIZE}&page=${page}`);
        const items = key ? answer[key] : answer;
        if (!Array.isArray(items))
            throw new error_js_1.GitHubError(`GitHub's answer for ${path} holds no list`, 'refusal');
        all.push(...items);
        if (items.length !== PAGE_SIZE || all.length > most)
            return all;
    }
}
async function getLog(target, path) {
    const flags = (0, version_js_1.isOlder)(await (0, version_js_1.versionOf)('gh', target.folder), '2.97') ? [] : ['--allow-escape-sequences'];
    return request(target, 'GET', endpointOf(target, path), { flags });
}
const getViewer = async (target) => JSON.parse(await request(target, 'GET', 'user'));
exports.getViewer = getViewer;
const send = async (target, method, path, body) => JSON.parse(await request(target, method, endpointOf(target, path), { body }));
exports.send = send;
const graphql = async (target, query, variables) => JSON.parse(await request(target, 'POST', 'graphql', { body: { query, variables } })).data;
exports.graphql = graphql;
async function request({ folder, repository }, method, endpoint, { body, flags = [] } = {}) {
    const args = ['api', endpoint, '--hostname', (0, gh_js_1.partsOf)(repository).host, '--method', method, '--include', ...flags];
    if (body)
        args.push('--input', '-');
    const output = await (0, gh_js_1.tryGh)(folder, args, body && JSON.stringify(body, secrets_js_1.masking));
    const response = splitResponse(output.stdout.toString());
    if (output.code !== 0)
        throw (0, error_js_1.errorOf)(`gh api ${endpoint}`, output, response.headers);
    return response.body;
}
function splitResponse(text) {
    const blankLine = /\r?\n\r?\n/.exec(text);
    if (!blankLine)
        return { headers: {}, body: '' };
    const lines = text.slice(0, blankLine.index).matchAll(/^([\w-]+): (.*)/gm);
    return {
        headers: Object.fromEntries([...lines].map(([, name = '', value]) => [name.toLowerCase(), value])),
        body: text.slice(blankLine.index + blankLine[0].length),
    };
}
function endpointOf({ repository }, path) {
    const { owner, name } = (0, gh_js_1.partsOf)(repository);
    return `repos/${owner}/${name}${path}`;
}
