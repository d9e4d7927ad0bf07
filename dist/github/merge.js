"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.requestMerge = void 0;
exports.mergeMethod = mergeMethod;
exports.asksToHold = asksToHold;
exports.holdersOf = holdersOf;
const api_js_1 = require("./api.js");
const error_js_1 = require("./error.js");
const gh_js_1 = require("./gh.js");
const repository_js_1 = require("./repository.js");
const METHODS = [
    { method: 'squash', setting: 'allow_squash_merge' },
    { method: 'merge', setting: 'allow_merge_commit' },
    { method: 'rebase', setting: 'allow_rebase_merge' },
];
const NOT_MERGE = /(?:not|n['’]t|dont|never)[ _-]+(?:ready )?(?:to |for )?(?:be )?(?:auto-?)?merg(?:e|ed|ing)(?![a-z])/i;
const SHORT_FORMS = /\bDNM\b|^\/hold\s*$/im;
async function mergeMethod(target, branch) {
    const settings = await (0, repository_js_1.readRepository)(target);
    const rules = await (0, api_js_1.getAll)(target, `/rules/branches/${encodeURIComponent(branch)}`).catch((0, error_js_1.ifRefused)([403, 404], []));
    const enabled = METHODS.filter(({ setting }) => settings[setting] !== false);
    return enabled.find(({ method }) => rules.every((rule) => allows(rule, method)))?.method;
}
const requestMerge = (target, number, commit, method) => (0, gh_js_1.ghPr)(target, 'merge', number, `--${method}`, '--match-head-commit', commit);
exports.requestMerge = requestMerge;
function allows({ type, parameters }, method) {
    if (type === 'required_linear_history')
        return method !== 'merge';
    return parameters?.allowed_merge_methods?.includes(method) ?? true;
}
function asksToHold(text) {
    const plain = text.replace(/[*`]/g, '');
    return NOT_MERGE.test(plain) || SHORT_FORMS.test(plain);
}
async function holdersOf(target, number) {
    const lists = await Promise.all([
        (0, api_js_1.getAll)(target, `/issues/${number}/comments`),
        (0, api_js_1.getAll)(target, `/pulls/${number}/reviews`),
    ]);
    const roleOf = (0, repository_js_1.roleFinder)(target);
    const holders = [];
    for (const remark of lists.flat().filter(({ body }) => asksToHold(body ?? ''))) {
        const role = await roleOf((0, repository_js_1.authorOf)(remark));
        holders.push({ login: remark.user?.login ?? 'ghost', role, at: remark.updated_at ?? remark.submitted_at });
    }
    return holders;
}
