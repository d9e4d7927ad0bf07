"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.currentTaskName = void 0;
exports.tallyOf = tallyOf;
exports.taskLines = taskLines;
exports.taskName = taskName;
exports.taskReports = taskReports;
const columns_js_1 = require("../base/columns.js");
const text_js_1 = require("../base/text.js");
const proof_js_1 = require("../guard/proof.js");
const proof_words_js_1 = require("../guard/proof-words.js");
const lanes_js_1 = require("../loop/lanes.js");
const tasks_js_1 = require("../loop/tasks.js");
const outline_js_1 = require("../work/plan/outline.js");
const words_js_1 = require("./words.js");
function tallyOf(loop, needs) {
    const tasks = taskReports(loop);
    if (tasks.length === 0)
        return '';
    const count = (wanted) => tasks.filter(({ status }) => status === wanted).length;
    const left = tasks.length - count('done') - count('skipped') - needs.length;
    const proofs = proof_js_1.PROOFS.flatMap((proof) => {
        const { length } = tasks.filter((task) => task.proof === proof);
        return length > 0 ? `${length} ${proof}` : [];
    });
    const parts = [];
    if (needs.length > 0)
        parts.push(`${needs.length} ${needs.length === 1 ? 'needs' : 'need'} you`);
    if (left > 0)
        parts.push(`${left} left`);
    if (count('skipped') > 0)
        parts.push(`${count('skipped')} skipped`);
    const done = `${count('done')} done`;
    if (tasks.every(({ proof }) => !proof || proof === 'unchecked'))
        return `${[done, ...parts].join(', ')}.`;
    return `${done}: ${proofs.join(', ')}.${parts.length > 0 ? ` ${parts.join(', ')}.` : ''}`;
}
function taskLines(loop, most, whereElse) {
    const tasks = taskReports(loop);
    if (tasks.length === 0)
        return [];
    const shown = mostTelling(tasks, most);
    const notes = new Map((0, outline_js_1.tasksOf)(loop).map(({ id, shown }) => [id, (0, proof_words_js_1.shownWords)(shown, 1)]));
    const namesAgents = loop.settings.escalate !== null || new Set(tasks.flatMap(({ agent }) => agent ?? [])).size > 1;
    const rows = [
        ['TASK', 'RESULT', 'ITER', 'COST', 'AGENT', 'TITLE'],
        ...shown.map((task) => cellsOf(task, notes.get(task.id) ?? '')),
    ];
    const lines = (0, columns_js_1.columns)(namesAgents ? rows : rows.map((row) => row.toSpliced(4, 1)), '  ');
    if (shown.length < tasks.length)
        lines.push(`  (${tasks.length - shown.length} more: ${whereElse})`);
    return ['Tasks:', ...lines];
}
const currentTaskName = (loop) => taskName(loop, loop.tasks.current);
exports.currentTaskName = currentTaskName;
function taskName(loop, key) {
    const task = (0, outline_js_1.tasksOf)(loop).find((each) => each.key === key);
    return task && `task ${(0, text_js_1.oneLine)(task.id, 24)}: ${(0, text_js_1.oneLine)((0, tasks_js_1.bareTitle)(task), 80)}`;
}
function cellsOf(task, evidence) {
    const note = task.proof ? evidence : task.note;
    const title = (0, text_js_1.oneLine)((0, tasks_js_1.bareTitle)(task), 60);
    return [
        (0, text_js_1.oneLine)(task.id, 24),
        task.proof && task.proof !== 'unchecked' ? task.proof : task.status,
        task.iterations > 0 ? String(task.iterations) : '-',
        (0, words_js_1.costOf)(task),
        (0, text_js_1.oneLine)(task.agent ?? '-', 30),
        note ? `${title} (${(0, text_js_1.oneLine)(note, 50)})` : title,
    ];
}
function mostTelling(tasks, most) {
    const frontier = tasks.findLastIndex(({ iterations, status }) => iterations > 0 || status === 'running');
    const distanceOf = ({ status, proof }, index) => {
        if (status === 'running')
            return -2;
        return status === 'parked' || proof === 'doubtful' ? -1 : Math.abs(index - frontier);
    };
    const ranked = tasks.map((task, index) => ({ task, distance: distanceOf(task, index) }));
    ranked.sort((a, b) => a.distance - b.distance);
    const chosen = new Set(ranked.slice(0, most).map(({ task }) => task));
    return tasks.filter((task) => chosen.has(task));
}
function taskReports(loop) {
    const tasks = (0, outline_js_1.tasksOf)(loop);
    const waiting = (0, tasks_js_1.waitsFor)(tasks);
    return tasks.map((task) => {
        const { id, title, needs, iterations, tokens, cost } = task;
        const status = statusOf(loop, task);
        const commit = (status === 'done' && task.commit) || null;
        const proof = status === 'done' ? (0, proof_js_1.proofOfTask)(loop, task.key) : null;
        const shown_by = (proof && task.shown?.by) || [];
        return {
            id,
            title,
            needs,
            status,
            note: noteOf(loop, task, waiting(task)),
            iterations,
            tokens,
            cost,
            commit,
            proof,
            shown_by,
            agent: (proof && task.agent) || null,
        };
    });
}
function statusOf(loop, task) {
    if (task.status === 'open' && !task.required)
        return 'skipped';
    const isRunning = loop.status === 'running' && (0, lanes_js_1.isUnderWay)(loop, task.key) && (0, tasks_js_1.isLeft)(task);
    return isRunning ? 'running' : task.status;
}
function noteOf(loop, task, waitsFor) {
    if (task.status === 'done')
        return '';
    if (task.status === 'skipped')
        return 'You skipped it.';
    if (task.status === 'parked')
        return task.note;
    if (!task.required && loop.tasks.chosen)
        return 'It is not named by --task.';
    if (!task.required)
        return 'The plan has it as optional, deferred or cancelled.';
    const stopped = waitsFor.find(({ status }) => status !== 'open');
    if (stopped)
        return `It waits for task ${stopped.id}, which is ${stopped.status}.`;
    return task.why ?? '';
}
