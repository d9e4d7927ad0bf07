"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.isOwnComment = exports.markerOf = exports.eventsOf = exports.addComment = exports.commentsOn = void 0;
exports.openIssues = openIssues;
exports.openNeedsOf = openNeedsOf;
exports.lastEditOf = lastEditOf;
const errors_js_1 = require("../base/errors.js");
const api_js_1 = require("./api.js");
const gh_js_1 = require("./gh.js");
const MOST_ISSUES = 500;
const LAST_EDIT = `query LastEdit($owner: String!, $name: String!, $number: Int!) {
  repository(owner: $owner, name: $name) { issue(number: $number) { lastEditedAt } }
}`;
async function openIssues(target, label) {
    const path = `/issues?state=open&labels=${encodeURIComponent(label)}&sort=created&direction=asc`;
    const all = await (0, api_js_1.getAll)(target, path, undefined, MOST_ISSUES);
    if (all.length <= MOST_ISSUES)
        return all.filter(({ pull_request }) => !pull_request);
    throw new errors_js_1.Refusal(`More than ${MOST_ISSUES} open issues have the label ${label}. Give a smaller set a label of its own.`);
}
async function openNeedsOf(target, issue) {
    const path = `/issues/${issue.number}`;
    const blocking = issue.issue_dependencies_summary?.blocked_by
        ? await (0, api_js_1.getAll)(target, `${path}/dependencies/blocked_by`)
        : [];
    const parts = issue.sub_issues_summary?.total ? await (0, api_js_1.getAll)(target, `${path}/sub_issues`) : [];
    return [...blocking, ...parts].filter(({ state }) => state === 'open');
}
const commentsOn = (target, number) => (0, api_js_1.getAll)(target, `/issues/${number}/comments`);
exports.commentsOn = commentsOn;
const addComment = (target, number, body) => (0, api_js_1.send)(target, 'POST', `/issues/${number}/comments`, { body });
exports.addComment = addComment;
const eventsOf = (target, number) => (0, api_js_1.getAll)(target, `/issues/${number}/events`);
exports.eventsOf = eventsOf;
async function lastEditOf(target, number) {
    const { owner, name } = (0, gh_js_1.partsOf)(target.repository);
    return (await (0, api_js_1.graphql)(target, LAST_EDIT, { owner, name, number })).repository.issue.lastEditedAt;
}
const markerOf = (name) => `<!-- ralph ${name} -->`;
exports.markerOf = markerOf;
const isOwnComment = ({ body }) => body.startsWith('<!-- ralph ');
exports.isOwnComment = isOwnComment;
