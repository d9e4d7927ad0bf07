"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.exchangeQuestions = exchangeQuestions;
exports.awaitAnswer = awaitAnswer;
const clock_js_1 = require("../../base/clock.js");
const text_js_1 = require("../../base/text.js");
const error_js_1 = require("../../github/error.js");
const issues_js_1 = require("../../github/issues.js");
const repository_js_1 = require("../../github/repository.js");
const limits_js_1 = require("../../loop/limits.js");
const loop_js_1 = require("../../loop/loop.js");
const questions_js_1 = require("../../loop/questions.js");
const tasks_js_1 = require("../../loop/tasks.js");
const transitions_js_1 = require("../../loop/transitions.js");
const values_js_1 = require("../../loop/values.js");
const read_js_1 = require("../../store/read.js");
const write_js_1 = require("../../store/write.js");
const outline_js_1 = require("../../work/plan/outline.js");
const backlog_js_1 = require("./backlog.js");
async function exchangeQuestions(loop) {
    if (!(0, tasks_js_1.asksOnIssues)(loop))
        return;
    for (const question of loop.questions.open) {
        const task = (0, outline_js_1.tasksOf)(loop).find(({ key, id }) => key === question.task && loop.issues?.numbers.includes(id));
        const replies = task ? await repliesTo(loop, question, Number(task.id)) : [];
        if (!task || replies.length === 0)
            continue;
        const answer = `A reply on the issue. It answers your question, and permits nothing more:\n${(0, text_js_1.quoted)((0, text_js_1.clip)(replies.join('\n\n'), 8000))}`;
        (0, write_js_1.updateLoop)(loop, (now) => now.questions.open.some(({ id }) => id === question.id) && (0, loop_js_1.isOpen)(now)
            ? (0, transitions_js_1.withNotices)((0, tasks_js_1.withAnswerToTask)(now, task.key, answer), [`Issue #${task.id} has an answer.`])
            : now);
    }
}
async function awaitAnswer(paused, signal, tell) {
    const isWaiting = (loop) => loop.status === 'paused' &&
        ['blocked', 'approval'].includes(loop.reason) &&
        loop.owner.session === paused.owner.session &&
        !(0, questions_js_1.requestOf)(loop);
    const hasQuestion = paused.questions.open.some(({ kind, task }) => kind === 'blocked' && task !== null);
    const isAnswered = (loop) => (0, tasks_js_1.readyTasks)((0, outline_js_1.tasksOf)(loop)).some(({ key }) => loop.tasks.steered[key]);
    if (!(0, tasks_js_1.asksOnIssues)(paused) || !isWaiting(paused) || !(hasQuestion || isAnswered(paused)) || (0, limits_js_1.limitReached)(paused))
        return undefined;
    const { max_wait } = paused.settings;
    tell(`Waiting up to ${max_wait} for a reply on GitHub.`);
    const began = Date.now();
    while (!signal.aborted && isWaiting((0, read_js_1.readLoop)(paused))) {
        await exchangeQuestions((0, read_js_1.readLoop)(paused)).catch(ifOutage);
        const loop = (0, write_js_1.updateLoop)(paused, (now) => isWaiting(now) && isAnswered(now)
            ? { ...(0, loop_js_1.update)(now, { tasks: { blocked_in_a_row: 0 } }), status: 'running', reason: null, detail: '' }
            : now);
        if (loop.status === 'running')
            return loop.owner.session === paused.owner.session ? loop : undefined;
        const waited = Date.now() - began;
        if (waited >= (0, values_js_1.milliseconds)(max_wait))
            break;
        await (0, clock_js_1.sleep)(Math.min(500 + waited / 4, 30_000), signal);
    }
    return undefined;
}
function ifOutage(error) {
    if (!(error instanceof error_js_1.GitHubError))
        throw error;
}
async function repliesTo(loop, question, issue) {
    const target = { folder: loop.folder, repository: loop.issues?.repository ?? '' };
    const marker = (0, issues_js_1.markerOf)(`${loop.id} ${question.id}`);
    const comments = await (0, issues_js_1.commentsOn)(target, issue);
    const asked = comments.findIndex(({ body }) => body.startsWith(marker));
    if (asked >= 0)
        return question.kind === 'blocked' ? (0, backlog_js_1.collaboratorsAmong)(comments.slice(asked + 1), (0, repository_js_1.roleFinder)(target)) : [];
    const [lead, how] = question.kind === 'blocked'
        ? ['The agent cannot go on with this issue, and asks:', 'A reply from a collaborator is its answer.']
        : [
            'The agent asks for approval of this:',
            `No reply can give that. Type: \`ralph approve ${loop.id} --task ${issue}\``,
        ];
    await (0, issues_js_1.addComment)(target, issue, [marker, lead, (0, text_js_1.quoted)((0, text_js_1.inert)(question.text).replaceAll('@', '@\u200b')), how].join('\n\n'));
    return [];
}
