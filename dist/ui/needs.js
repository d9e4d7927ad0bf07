"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.nameOf = void 0;
exports.needsOf = needsOf;
exports.needLines = needLines;
exports.changesCommand = changesCommand;
exports.choicesFor = choicesFor;
exports.detailBeside = detailBeside;
const text_js_1 = require("../base/text.js");
const caller_js_1 = require("../loop/caller.js");
const questions_js_1 = require("../loop/questions.js");
const tasks_js_1 = require("../loop/tasks.js");
const outline_js_1 = require("../work/plan/outline.js");
const words_js_1 = require("./words.js");
const MOST_NEEDS = 10;
function needsOf(loop) {
    if (loop.status === 'completed')
        return [];
    const tasks = (0, outline_js_1.tasksOf)(loop);
    const waiting = (0, tasks_js_1.waitsFor)(tasks);
    return tasks.filter(tasks_js_1.isLeft).flatMap((task) => needOf(loop, task, waiting(task)) ?? []);
}
function needLines(loop, needs, syntax) {
    if (needs.length === 0)
        return [];
    const lines = [];
    for (const need of needs.slice(0, MOST_NEEDS)) {
        lines.push(`${(0, exports.nameOf)(need)}: ${(0, text_js_1.oneLine)(need.why, 1000)}`);
        const command = changesCommand(loop, need.task);
        if (command)
            lines.push(`  Its changes are set aside: ${command}`);
    }
    if (needs.length > MOST_NEEDS)
        lines.push(`(${needs.length - MOST_NEEDS} more: ${(0, caller_js_1.spell)(syntax, 'report', loop)})`);
    for (const [purpose, command] of choicesFor(loop, needs, syntax))
        lines.push(`${purpose}: ${command}`);
    return ['Needs you:', ...(0, words_js_1.indented)(lines)];
}
const nameOf = ({ task, kind }) => `Task ${task.id}, "${(0, text_js_1.oneLine)((0, tasks_js_1.bareTitle)(task), 80)}", is ${kind === 'asking' ? 'asking for approval' : kind}`;
exports.nameOf = nameOf;
function changesCommand(loop, { key, status, work }) {
    const isSetAside = status === 'parked' && work !== undefined && key !== loop.tasks.current;
    return isSetAside ? `ralph diff ${loop.id} ${work.name}` : undefined;
}
function choicesFor(loop, needs, syntax) {
    const idAmong = (some) => (some.length === 1 && /^\w[\w.-]*$/.exec(some[0]?.task.id ?? '')?.[0]) || 'TASK';
    const ofKind = (wanted) => needs.filter(({ kind }) => kind === wanted);
    const line = (verb, some) => `${(0, caller_js_1.spell)(syntax, verb, loop)} --task ${idAmong(some)}`;
    const [asking, blocked, stuck] = [ofKind('asking'), ofKind('blocked'), ofKind('stuck')];
    const choices = [];
    if (asking.length > 0)
        choices.push(['To allow it', line('approve', asking)], ['To refuse', line('reject', asking)]);
    if (blocked.length > 0)
        choices.push(['To answer', `${line('steer', blocked)} TEXT`]);
    else if (stuck.length > 0)
        choices.push(['To give a hint', `${line('steer', stuck)} TEXT`]);
    const id = idAmong(needs);
    return [...choices, [id === 'TASK' ? 'To give a task up' : 'To give it up', `${(0, caller_js_1.spell)(syntax, 'skip', loop)} ${id}`]];
}
function detailBeside(loop, needs) {
    const isAboutNeeds = loop.reason === 'blocked' || (loop.reason === 'approval' && !(0, questions_js_1.requestOf)(loop));
    if (!isAboutNeeds || needs.length === 0 || (0, tasks_js_1.nextTask)((0, outline_js_1.tasksOf)(loop)))
        return loop.detail;
    const { signal } = loop.work;
    const hasOtherQuestion = signal.kind === 'blocked' && !needs.some(({ why }) => why === signal.text);
    return hasOtherQuestion ? loop.detail : '';
}
function needOf(loop, task, waitsFor) {
    const request = task.status === 'parked' && (0, questions_js_1.requestsOf)(loop).find((each) => each.task === task.key);
    if (request)
        return { task, kind: 'asking', why: request.text };
    if (task.status === 'parked' && task.parked_as === 'blocked')
        return { task, kind: 'blocked', why: task.note };
    const skipped = waitsFor.find(({ status }) => status === 'skipped');
    if (skipped) {
        const why = `It needs task ${skipped.id}, which is skipped. Skip it too, or take that need out of the plan.`;
        return { task, kind: 'waiting', why };
    }
    const hasRunOut = loop.status === 'failed' || loop.reason === 'stalled' || loop.reason === 'blocked';
    const why = task.status === 'parked' ? task.note : task.why;
    return hasRunOut && why ? { task, kind: 'stuck', why } : undefined;
}
