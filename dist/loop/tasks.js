"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.asksOnIssues = exports.isEscalated = exports.issuesAmong = exports.taskIdOf = exports.isOwnIteration = exports.nextTask = exports.currentTask = exports.isLeft = exports.BLANK_TASK = void 0;
exports.viewOf = viewOf;
exports.withTask = withTask;
exports.keptOf = keptOf;
exports.keptAmong = keptAmong;
exports.claimedTasks = claimedTasks;
exports.waitsFor = waitsFor;
exports.readyTasks = readyTasks;
exports.chargeTask = chargeTask;
exports.unblockTasks = unblockTasks;
exports.taskChanges = taskChanges;
exports.taskIn = taskIn;
exports.bareTitle = bareTitle;
exports.withAnswerToTask = withAnswerToTask;
const errors_js_1 = require("../base/errors.js");
const text_js_1 = require("../base/text.js");
const claims_js_1 = require("./claims.js");
const loop_js_1 = require("./loop.js");
const questions_js_1 = require("./questions.js");
exports.BLANK_TASK = {
    status: 'open',
    note: '',
    iterations: 0,
    tokens: 0,
    cost: 0,
    idle: 0,
    marked: 0,
    began: 0,
};
function viewOf({ tasks }, task) {
    const required = tasks.chosen?.includes(task.key) ?? task.required;
    const view = Object.assign({}, task, { required }, exports.BLANK_TASK, tasks.records[task.key], { id: task.id });
    if (tasks.skipped.includes(task.key))
        return { ...view, status: 'skipped' };
    if (tasks.steered[task.key])
        return { ...view, status: 'open' };
    if (task.given)
        return { ...view, status: 'done' };
    return view.status === 'done' && task.marks?.all === false ? { ...view, status: 'open' } : view;
}
function withTask(loop, key, changes) {
    const { records } = loop.tasks;
    return (0, loop_js_1.update)(loop, { tasks: { records: { ...records, [key]: { ...exports.BLANK_TASK, ...records[key], ...changes } } } });
}
function keptOf(record = exports.BLANK_TASK) {
    const { earlier = [], status, work, began, finished, shown, commit, parent } = record;
    return status === 'done' && work ? [...earlier, { work, began, finished, shown, commit, parent }] : earlier;
}
function keptAmong(records) {
    const byName = new Map(records.flatMap((record) => keptOf(record)).map((kept) => [kept.work.name, kept]));
    return [...byName.values()].sort((a, b) => (a.finished ?? 0) - (b.finished ?? 0));
}
const isLeft = ({ status, required }) => required && (status === 'open' || status === 'parked');
exports.isLeft = isLeft;
const currentTask = (loop, tasks) => tasks.find((task) => task.key === loop.tasks.current && (0, exports.isLeft)(task));
exports.currentTask = currentTask;
function claimedTasks(loop, tasks) {
    const isPromised = (task) => task.key === loop.tasks.current && loop.work.signal.kind === 'promise';
    const own = loop.worker ? tasks.filter(({ key }) => key === loop.tasks.current) : tasks;
    const unproven = own.filter(({ key, status }) => (status === 'open' || status === 'parked') && !loop.tasks.steered[key]);
    return unproven.filter((task) => (task.marks ? task.marks.all : isPromised(task)));
}
function waitsFor(tasks) {
    const unfinished = new Map(tasks.filter(({ status, required }) => required && status !== 'done').map((task) => [task.id, task]));
    const work = tasks.filter((task) => (0, exports.isLeft)(task) && !task.lastCheck);
    return (task) => {
        const needed = task.needs.flatMap((id) => unfinished.get(id) ?? []);
        return task.lastCheck && needed.length === 0 ? work : needed;
    };
}
function readyTasks(tasks) {
    const waiting = waitsFor(tasks);
    const ready = tasks.filter((task) => (0, exports.isLeft)(task) && waiting(task).length === 0);
    const open = ready.filter(({ status }) => status === 'open');
    const stuck = ready.filter(({ status, parked_as }) => status === 'parked' && parked_as === 'stuck');
    return [...open.sort((a, b) => a.priority - b.priority), ...stuck.sort((a, b) => a.began - b.began)];
}
const nextTask = (tasks) => readyTasks(tasks)[0];
exports.nextTask = nextTask;
function chargeTask(loop, spent) {
    const { current, records } = loop.tasks;
    if (current === null)
        return loop;
    const { iterations, tokens, cost } = records[current] ?? exports.BLANK_TASK;
    return withTask(loop, current, {
        iterations: iterations + (spent.iterations ?? 0),
        tokens: tokens + (spent.tokens ?? 0),
        cost: Math.round((cost + (spent.cost ?? 0)) * 1e6) / 1e6,
    });
}
function unblockTasks(loop) {
    if ((0, exports.asksOnIssues)(loop))
        return loop;
    const blocked = Object.entries(loop.tasks.records).filter(([key, { status, parked_as }]) => status === 'parked' && parked_as === 'blocked' && !(0, questions_js_1.requestsOf)(loop).some(({ task }) => task === key));
    const unasked = (0, questions_js_1.withoutQuestions)(loop, ({ kind }) => kind === 'blocked');
    const reset = (0, loop_js_1.update)(unasked, { tasks: { blocked_in_a_row: 0 } });
    return blocked.reduce((next, [key]) => withTask(next, key, { status: 'open' }), reset);
}
function taskChanges({ tasks: { skipped: _, steered: _steered, ...tasks } }) {
    return { tasks };
}
const isOwnIteration = ({ worker, tasks }, { task }) => !worker || (task ?? null) === tasks.current;
exports.isOwnIteration = isOwnIteration;
function taskIn(tasks, name) {
    const isNamed = (text) => text.toLowerCase() === name.trim().toLowerCase();
    const task = tasks.find(({ id }) => id === name) ??
        tasks.find(({ id }) => isNamed(id)) ??
        tasks.find(({ title }) => isNamed(title));
    if (task)
        return task;
    const known = (0, text_js_1.firstFew)(tasks.map(({ id, title }) => `${id} (${(0, text_js_1.oneLine)(title, 30)})`), 12).join(', ');
    throw new errors_js_1.Refusal(`${name ? `There is no task ${JSON.stringify(name)}` : 'Name the task'}. This plan has ${known}.`);
}
function bareTitle({ id, title }) {
    const prefix = [`${id}: `, `Task ${id}: `, `${id}. `, ...(/\D/.test(id) ? [`${id} `] : [])].find((each) => title.startsWith(each)) ?? '';
    return title.slice(prefix.length);
}
const taskIdOf = ({ tasks }, key = '') => tasks.records[key]?.id;
exports.taskIdOf = taskIdOf;
function withAnswerToTask(loop, key, text) {
    const { steered, skipped } = loop.tasks;
    const tasks = {
        steered: { ...steered, [key]: [...(steered[key] ?? []), text] },
        skipped: skipped.filter((each) => each !== key),
    };
    return (0, questions_js_1.withoutQuestions)((0, loop_js_1.update)(loop, { tasks }), ({ task }) => task === key);
}
const issuesAmong = ({ issues }, tasks) => tasks.filter(({ id }) => issues?.numbers.includes(id));
exports.issuesAmong = issuesAmong;
const isEscalated = ({ tasks }) => tasks.records[tasks.current ?? '']?.escalated === true;
exports.isEscalated = isEscalated;
const asksOnIssues = (loop) => loop.issues !== null && (0, claims_js_1.delivers)(loop.settings);
exports.asksOnIssues = asksOnIssues;
