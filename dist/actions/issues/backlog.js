"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.readBacklog = readBacklog;
exports.collaboratorsAmong = collaboratorsAmong;
const text_js_1 = require("../../base/text.js");
const issues_js_1 = require("../../github/issues.js");
const pulls_js_1 = require("../../github/pulls.js");
const repository_js_1 = require("../../github/repository.js");
const visible_text_js_1 = require("../../github/visible-text.js");
const LONGEST_TEXT = 12_000;
async function readBacklog(target, label, ownBranch) {
    const roleOf = (0, repository_js_1.roleFinder)(target);
    const inPulls = await issuesInPulls(target, ownBranch, roleOf);
    const reasons = new Map();
    const taken = new Map();
    for (const issue of await (0, issues_js_1.openIssues)(target, label)) {
        if (inPulls.has(issue.number))
            reasons.set(issue.number, `it is in pull request #${inPulls.get(issue.number)}`);
        else if (await isVouchedFor(target, issue, label, roleOf))
            taken.set(issue, await (0, issues_js_1.openNeedsOf)(target, issue));
        else
            reasons.set(issue.number, 'no collaborator wrote it, or labelled it after its last edit');
    }
    for (let unmet = unmetNeed(taken); unmet; unmet = unmetNeed(taken)) {
        taken.delete(unmet.issue);
        reasons.set(unmet.issue.number, `it waits for #${unmet.need.number}, which is open and not taken`);
    }
    for (const issue of neverReady(taken)) {
        const needs = taken.get(issue)?.map(({ number }) => `#${number}`);
        reasons.set(issue.number, `it waits for ${needs?.join(', ')}, and those links lead round in a circle`);
        taken.delete(issue);
    }
    const tasks = [];
    for (const [issue, needs] of taken)
        tasks.push(await taskOf(target, issue, needs, roleOf));
    return { tasks, passedOver: [...reasons].map(([number, why]) => `#${number} (${why})`) };
}
function unmetNeed(taken) {
    const nameOf = ({ repository_url, number }) => `${repository_url}#${number}`;
    const names = new Set([...taken.keys()].map(nameOf));
    for (const [issue, needs] of taken) {
        const need = needs.find((each) => !names.has(nameOf(each)));
        if (need)
            return { issue, need };
    }
    return undefined;
}
function neverReady(taken) {
    const waiting = new Map([...taken.keys()].map((issue) => [issue.number, issue]));
    for (let before = Infinity; waiting.size < before;) {
        before = waiting.size;
        for (const issue of waiting.values()) {
            if (!taken.get(issue)?.some(({ number }) => waiting.has(number)))
                waiting.delete(issue.number);
        }
    }
    return [...waiting.values()];
}
async function isVouchedFor(target, issue, label, roleOf) {
    if ((await roleOf((0, repository_js_1.authorOf)(issue))) === 'collaborator')
        return true;
    const events = await (0, issues_js_1.eventsOf)(target, issue.number);
    const labelled = events.findLast((each) => each.event === 'labeled' && each.label?.name.toLowerCase() === label.toLowerCase());
    if (!labelled || (await roleOf((0, repository_js_1.authorOf)({ user: labelled.actor, author_association: '' }))) !== 'collaborator')
        return false;
    const renames = events.filter(({ event }) => event === 'renamed').map(({ created_at }) => created_at);
    const edits = [...renames, (await (0, issues_js_1.lastEditOf)(target, issue.number)) ?? []].flat();
    return edits.every((time) => Date.parse(time) < Date.parse(labelled.created_at));
}
async function issuesInPulls(target, ownBranch, roleOf) {
    const numbers = new Map();
    for (const pull of await (0, pulls_js_1.openPulls)(target)) {
        if (!pull.head.ref.startsWith('ralph/') || pull.head.ref === ownBranch)
            continue;
        if ((await roleOf((0, repository_js_1.authorOf)(pull))) === 'outsider')
            continue;
        for (const [, issue] of (pull.body ?? '').matchAll(/^Closes #(\d+)\s*$/gm))
            numbers.set(Number(issue), pull.number);
    }
    return numbers;
}
async function taskOf(target, issue, needs, roleOf) {
    const body = (0, visible_text_js_1.visibleText)(issue.body);
    const comments = issue.comments > 0 ? await collaboratorsAmong(await (0, issues_js_1.commentsOn)(target, issue.number), roleOf) : [];
    return {
        id: String(issue.number),
        title: (0, text_js_1.oneLine)((0, visible_text_js_1.visibleCharacters)(issue.title), 200) || 'Untitled',
        criteria: (0, visible_text_js_1.openBoxesIn)(body),
        dependsOn: needs.map(({ number }) => String(number)),
        issueText: (0, text_js_1.clipMiddle)([body, ...comments].join('\n\n'), LONGEST_TEXT),
        passes: false,
    };
}
async function collaboratorsAmong(comments, roleOf) {
    const texts = [];
    for (const comment of comments.filter((each) => !(0, issues_js_1.isOwnComment)(each) && (0, visible_text_js_1.visibleText)(each.body))) {
        if ((await roleOf((0, repository_js_1.authorOf)(comment))) === 'collaborator')
            texts.push(`${comment.user?.login} wrote: ${(0, visible_text_js_1.visibleText)(comment.body)}`);
    }
    return texts;
}
