"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.skipTask = skipTask;
const errors_js_1 = require("../base/errors.js");
const loop_js_1 = require("../loop/loop.js");
const questions_js_1 = require("../loop/questions.js");
const tasks_js_1 = require("../loop/tasks.js");
const trust_js_1 = require("../loop/trust.js");
const journal_js_1 = require("../store/journal.js");
const read_js_1 = require("../store/read.js");
const outline_js_1 = require("../work/plan/outline.js");
const read_js_2 = require("../work/plan/read.js");
const control_js_1 = require("./control.js");
const rewind_js_1 = require("./rewind/rewind.js");
const select_js_1 = require("./select.js");
async function skipTask(request, id) {
    (0, trust_js_1.requirePerson)(request.caller, 'skip');
    const found = (0, select_js_1.selectLoop)(request.caller, request.wanted, 'skip').loop;
    const { key, earlier = [] } = (0, select_js_1.taskNamed)(found, id);
    const taskIn = (loop) => (0, outline_js_1.tasksOf)(loop).find((task) => task.key === key) ?? (0, select_js_1.taskNamed)(loop, id);
    const isDone = found.tasks.records[key]?.status === 'done';
    if (isDone && found.tasks.steered[key])
        await (0, control_js_1.changeLoop)(request, 'skip', (loop) => withoutSteering(loop, key));
    const hasWork = isDone ? taskIn((0, read_js_1.readLoop)(found)).status === 'done' : earlier.length > 0;
    const rewound = hasWork ? await (0, rewind_js_1.rewind)({ ...request, wanted: found.id }, { task: id }) : undefined;
    const loop = await (0, control_js_1.changeLoop)({ ...request, wanted: found.id }, 'skip', (loop) => {
        const task = taskIn(loop);
        if (loop.status === 'completed')
            throw new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(loop)} is completed, so there is nothing to skip.`);
        if (task.status === 'done') {
            throw new errors_js_1.Refusal(`Task ${task.id} was done before this loop began, so there is nothing to take out.`);
        }
        const skipped = [...new Set([...loop.tasks.skipped, task.key])];
        const lapses = (question) => question.task === task.key && (task.status === 'parked' || question.kind === 'blocked' || (0, questions_js_1.isAboutTask)(question));
        const next = (0, loop_js_1.update)(withoutSteering((0, questions_js_1.withoutQuestions)(loop, lapses), key), {
            tasks: { skipped },
            ...((isDone || hasWork) && { messages: { feedback: [] } }),
        });
        const isLast = loop.phase === 'between' && !(0, outline_js_1.tasksOf)(next).some(tasks_js_1.isLeft);
        return isLast ? (0, loop_js_1.update)(next, { phase: 'judging', work: { signal: { kind: 'none' } } }) : next;
    });
    const plan = loop.parallel && (0, read_js_2.tryPlanOf)(loop);
    if (plan && !(plan instanceof errors_js_1.Refusal))
        (0, outline_js_1.refreshOutline)(loop, plan);
    const task = taskIn(loop);
    (0, journal_js_1.record)(loop, [{ type: 'note', iteration: loop.iteration, text: `Skipped task ${task.id}: ${task.title}` }]);
    const alongside = rewound?.tasks.undone.filter((other) => other.key !== key) ?? [];
    return {
        loop,
        task,
        undo: rewound?.undo,
        alongside,
        waiting: (0, outline_js_1.tasksOf)(loop).filter((other) => (0, tasks_js_1.isLeft)(other) && other.needs.includes(task.id)),
    };
}
function withoutSteering(loop, key) {
    const { [key]: _, ...steered } = loop.tasks.steered;
    return (0, loop_js_1.update)(loop, { tasks: { steered } });
}
