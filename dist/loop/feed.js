"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.iterationOf = exports.feed = void 0;
exports.note = note;
const text_js_1 = require("../base/text.js");
const limits_js_1 = require("./limits.js");
const tags_js_1 = require("./tags.js");
const REFLECT = 'what is done, what is working, what is in the way, and whether the approach should change. Write down what you conclude.';
const feed = (loop, note) => `${loop.prompt}\n\n${note}`;
exports.feed = feed;
const iterationOf = ({ iteration, max_iterations }) => `iteration ${iteration}${max_iterations > 0 ? ` of ${max_iterations}` : ''}`;
exports.iterationOf = iterationOf;
function note(loop, agenda, isNewConversation) {
    const sections = [
        `[Ralph, ${(0, exports.iterationOf)(loop)}] ${howToFinish(loop)}`,
        'If you cannot go on without a person, end with <blocked>why</blocked>. To ask before a risky action, end with <approval>what</approval>.',
        ...ground(loop),
        ...pacing(loop),
        ...agenda,
        ...handoff(loop, isNewConversation),
        ...loop.feedback,
        ...loop.guidance_given.map((text) => `From the person: ${text}`),
    ];
    return sections.join('\n');
}
function howToFinish(loop) {
    if (loop.plan)
        return `The loop ends when every item in ${loop.plan} is done and marked so.`;
    if (loop.until_moved)
        return `The loop ends when every file that matched ${loop.until_moved} has been handled and moved away.`;
    if (loop.completion_promise === null) {
        return loop.verify.length > 0
            ? 'The loop ends when its checks pass.'
            : 'Keep improving the work; no promise ends this loop.';
    }
    return `When the task is truly done, and only then, end your reply with ${(0, tags_js_1.promiseTag)(loop.completion_promise)} on a line of its own.`;
}
function ground(loop) {
    const rules = [
        loop.verify.length > 0 && `These checks must pass:\n${(0, text_js_1.bullets)(loop.verify.map(({ run }) => run))}`,
        loop.protect.length > 0 && `Leave these files as they are: ${loop.protect.join(', ')}`,
        loop.accept.length > 0 && `A reviewer will hold the work to:\n${(0, text_js_1.bullets)(loop.accept)}`,
        loop.preset === 'check' && 'Leave your changes uncommitted, and do not push.',
        loop.delivery &&
            `Stay on the branch ${loop.delivery.branch}. Ralph pushes it and handles the pull request; do neither.`,
        loop.iteration === 1 && firstIteration(loop),
    ];
    return rules.filter((rule) => typeof rule === 'string');
}
function firstIteration({ preset, review, owner, plan }) {
    if (preset && review) {
        const how = owner?.headless
            ? 'list each in your final message as <accept>criterion</accept> on a line of its own'
            : 'record them with the ralph_set_gates tool (accept)';
        return `First derive acceptance criteria from the task, and ${how}.`;
    }
    return (!(preset || plan || owner?.headless) &&
        'If the task itself asks for a review, a check, a pull request or a merge, set that now with the ralph_set_gates tool, and nothing that it does not ask for.');
}
function pacing(loop) {
    const { iteration, items_per_iteration: items, reflect_every: every } = loop;
    const reflects = every > 0 && iteration > 1 && (iteration - 1) % every === 0;
    return [
        items > 0 && `Do at most ${(0, text_js_1.plural)(items, 'item')} in this iteration, then end your reply.`,
        reflects && `Reflect before you go on: ${loop.reflect_instructions ?? REFLECT}`,
        (0, limits_js_1.isStalling)(loop) &&
            `The last ${(0, text_js_1.plural)(loop.unchanged, 'iteration')} changed nothing. Change your approach; at ${loop.stall} the loop pauses.`,
    ].filter((line) => typeof line === 'string');
}
function handoff({ last, owner, context }, isNewConversation) {
    const fresh = owner?.headless && context === 'fresh';
    return [
        ...(fresh
            ? ['The next iteration starts with no memory, so close with a short hand-off: what you did, what is next.']
            : []),
        ...(last?.words && isNewConversation ? [`Hand-off from iteration ${last.iteration}:\n${(0, text_js_1.quoted)(last.words)}`] : []),
    ];
}
