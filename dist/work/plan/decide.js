"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.decide = decide;
exports.whatIsLeft = whatIsLeft;
const text_js_1 = require("../../base/text.js");
const lanes_js_1 = require("../../loop/lanes.js");
const limits_js_1 = require("../../loop/limits.js");
const loop_js_1 = require("../../loop/loop.js");
const tasks_js_1 = require("../../loop/tasks.js");
const decide_js_1 = require("../decide.js");
const MOST_BLOCKED = 3;
function decide({ loop, tasks }, claim, verdict) {
    const usual = (0, decide_js_1.usualOutcome)(loop, claim, verdict);
    if (!tasks)
        return usual;
    if (usual.kind === 'keep' && claim.kind === 'task') {
        const after = tasks.map((task) => (usual.tasks.includes(task.key) ? { ...task, status: 'done' } : task));
        const feedback = [doneNote(claim.tasks, verdict.kind === 'pass' && verdict.isExcused === true)];
        return { ...usual, next: unlessNoneIsReady(after, { kind: 'go-on', feedback }) };
    }
    const task = (0, tasks_js_1.currentTask)(loop, tasks);
    if (usual.kind === 'ask' && usual.question.kind === 'blocked' && task)
        return afterBlock(loop, tasks, task, usual);
    if (usual.kind === 'ask' && claim.kind === 'question' && task)
        return afterRequest(loop, tasks, task, usual);
    if (usual.kind !== 'go-on')
        return usual;
    if (!task)
        return unlessNoneIsReady(tasks, usual);
    return afterAttempt(loop, tasks, task, usual, (0, decide_js_1.rejectionOf)(claim, verdict)?.detail);
}
function whatIsLeft(tasks) {
    const waiting = (0, tasks_js_1.waitsFor)(tasks);
    const lines = tasks.filter(tasks_js_1.isLeft).flatMap((task) => {
        const name = `Task ${task.id}, "${(0, text_js_1.oneLine)((0, tasks_js_1.bareTitle)(task), 80)}"`;
        if (task.status === 'parked' && task.parked_as === 'blocked')
            return `${name}: ${(0, text_js_1.oneLine)(task.note, 1000)}`;
        const skipped = waiting(task).find(({ status }) => status === 'skipped');
        return skipped
            ? `${name} needs task ${skipped.id}, which is skipped. Skip it too, or take that need out of the plan.`
            : [];
    });
    return `The agent is blocked:\n${(0, text_js_1.bullets)(lines, 20)}`;
}
function doneNote(tasks, isExcused) {
    const titles = (0, text_js_1.firstFew)(tasks.map(({ title }) => `"${(0, text_js_1.oneLine)(title)}"`), 5).join(', ');
    return `Done and kept: ${titles}.${isExcused ? ' A check fails, which was not held against that work.' : ''}`;
}
function afterBlock(loop, tasks, task, ask) {
    const { text } = ask.question;
    const marked = task.marks?.count ?? 0;
    const record = { status: 'parked', parked_as: 'blocked', note: text, failure: text, marked };
    const inARow = loop.tasks.blocked_in_a_row + 1;
    const blocked = (0, loop_js_1.update)((0, tasks_js_1.withTask)(loop, task.key, record), { tasks: { blocked_in_a_row: inARow } });
    const after = tasks.map((each) => (each === task ? { ...task, ...record } : each));
    const next = (0, tasks_js_1.nextTask)(after);
    if (next && inARow < MOST_BLOCKED)
        return { ...park(blocked, task, next), question: ask.question };
    const lead = next ? `${inARow} tasks in a row are blocked, which suggests a shared cause.\n` : '';
    const isAlone = after.filter(tasks_js_1.isLeft).length === 1;
    return { ...ask, detail: isAlone ? ask.detail : lead + whatIsLeft(after), changes: (0, tasks_js_1.taskChanges)(blocked) };
}
function afterRequest(loop, tasks, task, ask) {
    const record = {
        status: 'parked',
        parked_as: 'blocked',
        note: `It asks for approval: ${ask.question.text}`,
        failure: ask.question.text,
    };
    const after = tasks.map((each) => (each === task ? { ...task, ...record } : each));
    const next = (0, tasks_js_1.nextTask)(after);
    const hasOthers = after.some(({ key, status }) => key !== task.key && (status === 'parked' || (0, lanes_js_1.isUnderWay)(loop, key)));
    if (!next && !hasOthers)
        return ask;
    const parked = park((0, tasks_js_1.withTask)(loop, task.key, record), task, next);
    const ending = loop.worker ? parked.next : unlessNoneIsReady(after, parked.next);
    return { ...parked, question: ask.question, next: { ...ending, changes: parked.next.changes } };
}
function afterAttempt(loop, tasks, task, goOn, rejection) {
    const marked = task.marks?.count ?? 0;
    const hasMoved = marked > task.marked && rejection === undefined;
    const idle = hasMoved ? 0 : task.idle + 1;
    const failure = rejection === undefined ? task.failure : (0, text_js_1.clipMiddle)(goOn.feedback.join('\n'), 1500);
    const why = rejection === undefined ? task.why : (0, text_js_1.oneLine)(rejection, 200);
    const tried = (0, tasks_js_1.withTask)(loop, task.key, { idle, marked: Math.max(marked, task.marked), failure, why });
    const { attempts, escalate } = loop.settings;
    if (escalate && !task.escalated && attempts > 0 && idle >= attempts && (0, loop_js_1.hasRunner)(loop))
        return escalation(tried, task, goOn);
    const next = (0, tasks_js_1.readyTasks)(tasks).find((other) => other !== task);
    const isStuck = attempts > 0 && idle >= attempts && next !== undefined && !(0, limits_js_1.limitReached)(loop);
    const isLastTry = task.parked_as === 'stuck' && ((0, limits_js_1.limitReached)(loop) !== undefined || (0, limits_js_1.hasStalled)(loop));
    if (!isStuck && !isLastTry)
        return { ...goOn, changes: (0, tasks_js_1.taskChanges)(tried) };
    const note = `Not done after ${(0, text_js_1.plural)(task.iterations, 'iteration')}${why ? `: ${why}` : '.'}`;
    const stuck = (0, tasks_js_1.withTask)(tried, task.key, { status: 'parked', parked_as: 'stuck', note });
    return park((0, loop_js_1.update)(stuck, { tasks: { blocked_in_a_row: 0 } }), task, next);
}
function escalation(loop, task, goOn) {
    const escalated = (0, tasks_js_1.withTask)(loop, task.key, { escalated: true, idle: 0 });
    const news = `Another agent has not finished this task in ${(0, text_js_1.plural)(task.iterations, 'iteration')}, and you take it over. Its changes are in the files: keep what is right.`;
    const notice = `Task ${task.id} has used up its attempts, and goes to ${loop.settings.escalate}.`;
    const changes = {
        ...(0, tasks_js_1.taskChanges)(escalated),
        work: { unchanged: 0 },
        messages: { notices: [...loop.messages.notices, notice] },
    };
    return { ...goOn, feedback: [news, ...goOn.feedback], changes };
}
function park(loop, task, next) {
    const { note } = loop.tasks.records[task.key];
    const unchanged = next?.status === 'open' ? 0 : loop.work.unchanged;
    const changes = { ...(0, tasks_js_1.taskChanges)((0, loop_js_1.update)(loop, { tasks: { current: null } })), work: { unchanged } };
    const notice = `Parked task ${task.id}, "${(0, text_js_1.oneLine)((0, tasks_js_1.bareTitle)(task), 80)}": ${(0, text_js_1.oneLine)(note, 300)}`;
    return { kind: 'set-aside', notice, task: task.key, next: { kind: 'go-on', feedback: [], changes } };
}
function unlessNoneIsReady(tasks, goOn) {
    if ((0, tasks_js_1.nextTask)(tasks) || !tasks.some(tasks_js_1.isLeft))
        return goOn;
    return { kind: 'pause', reason: 'blocked', detail: whatIsLeft(tasks), feedback: [] };
}
