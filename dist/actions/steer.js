"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.steerLoop = steerLoop;
exports.withTaskSteered = withTaskSteered;
const errors_js_1 = require("../base/errors.js");
const caller_js_1 = require("../loop/caller.js");
const loop_js_1 = require("../loop/loop.js");
const memory_js_1 = require("../loop/memory.js");
const restore_point_js_1 = require("../loop/restore-point.js");
const tasks_js_1 = require("../loop/tasks.js");
const transitions_js_1 = require("../loop/transitions.js");
const trust_js_1 = require("../loop/trust.js");
const outline_js_1 = require("../work/plan/outline.js");
const control_js_1 = require("./control.js");
const select_js_1 = require("./select.js");
const FEWEST_ITERATIONS = 3;
async function steerLoop(request, text, taskName) {
    (0, trust_js_1.requirePerson)(request.caller, 'steer');
    const guidance = (0, control_js_1.checkGuidance)(text);
    if (!guidance) {
        const example = `${(0, caller_js_1.spell)(request.caller.syntax, 'steer', { id: 'LOOP' })} use the existing parser`;
        throw new errors_js_1.Refusal(`There is no guidance. Add it, as in: ${example}`);
    }
    let task;
    const loop = await (0, control_js_1.changeLoop)(request, 'steer', (found) => {
        task = taskName ? (0, select_js_1.taskNamed)(found, taskName) : undefined;
        if (task)
            return withTaskSteered(found, task, guidance);
        if (found.status !== 'failed' && found.status !== 'completed')
            (0, control_js_1.ensureOpen)(found, 'steer');
        const open = found.status === 'completed' ? withRoom(reopenedLoop(found)) : found;
        return (0, transitions_js_1.withGuidance)((0, memory_js_1.rememberGuidance)(open, guidance), guidance);
    });
    return { loop, task };
}
function withTaskSteered(found, task, text) {
    if (task.given)
        throw new errors_js_1.Refusal(`Task ${task.id} was done before this loop began. To have it done again, untick it in the plan.`);
    if (!task.required)
        throw new errors_js_1.Refusal(`Task ${task.id} is no part of this loop, so nobody would get that.`);
    if (found.status === 'cancelled' || found.archived)
        (0, control_js_1.ensureOpen)(found, 'steer');
    if (found.questions.open.some(({ kind, task: key }) => kind === 'approval' && key === task.key)) {
        throw new errors_js_1.Refusal(`Task ${task.id} waits for an approval. Give that first, with any note: ralph approve ${found.id} --task ${task.id}`);
    }
    const loop = found.status === 'completed' ? reopenedLoop(found) : found;
    const answered = (0, tasks_js_1.withAnswerToTask)(loop, task.key, text);
    return loop.status === 'running' ? answered : withRoom(answered);
}
function reopenedLoop(loop) {
    if (loop.reason === 'merged' || loop.work.landed || loop.removed_folder || loop.archived) {
        throw new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(loop)} is over, and cannot be reopened. Start a new one for what is left.`);
    }
    return (0, restore_point_js_1.withoutVerdict)(loop, 'You sent work back.');
}
function withRoom(loop) {
    const { max_iterations } = loop.settings;
    const needed = loop.iteration + FEWEST_ITERATIONS * Math.max(1, (0, outline_js_1.tasksOf)(loop).filter(tasks_js_1.isLeft).length);
    return max_iterations > 0 && max_iterations < needed ? (0, loop_js_1.update)(loop, { settings: { max_iterations: needed } }) : loop;
}
