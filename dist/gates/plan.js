"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.worklist = void 0;
exports.markChecked = markChecked;
exports.acceptPlanEdits = acceptPlanEdits;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const errors_js_1 = require("../base/errors.js");
const text_js_1 = require("../base/text.js");
const loop_js_1 = require("../loop/loop.js");
const plan_js_1 = require("../loop/plan.js");
const earlier_reading_js_1 = require("../plans/earlier-reading.js");
const read_js_1 = require("../plans/read.js");
const gate_js_1 = require("./gate.js");
const state_js_1 = require("./state.js");
exports.worklist = { prepare, judge, survey, agenda, takeStock };
const seen = (0, state_js_1.gateFile)('plan', (z) => {
    const texts = z.array(z.string());
    return z.object({ open: texts, done: texts, deleted: texts, checked: texts, requiredOnly: z.boolean().optional() });
});
async function prepare(loop) {
    const plan = (0, read_js_1.readPlan)(loop.folder, loop.settings.plan);
    const workload = plan.tasks.filter(plan_js_1.isOpen).length;
    if (plan.tasks.length === 0)
        throw new errors_js_1.Refusal(`The plan ${loop.settings.plan} has no tasks. Write each as a box: - [ ] what to do`);
    if (loop.iteration === 0 && (workload === 0 || holdsPromise(loop, plan))) {
        const ticked = plan.tasks.every(plan_js_1.isDone) ? 'every item is ticked' : 'only optional tasks are open';
        const why = workload === 0 ? `${ticked}. Add` : 'it holds the promise on a line of its own. Remove that line, or add';
        throw new errors_js_1.Refusal(`The plan ${loop.settings.plan} is done already: ${why} what is left to do.`);
    }
    seen.write(loop, { ...textsOf(plan), deleted: [], checked: finishedTasks(plan), requiredOnly: true });
    const first = (0, plan_js_1.dueTasks)(plan)[0]?.title;
    const notices = first === undefined ? [] : [`The plan has ${(0, text_js_1.plural)(workload, 'open task')}. First: ${(0, text_js_1.oneLine)(first, 70)}`];
    return { workload, notices: notices.concat(plan.notice ?? []) };
}
async function judge({ loop }) {
    const plan = tryRead(loop);
    if (plan instanceof errors_js_1.Refusal)
        return (0, gate_js_1.retry)('the plan cannot be read');
    const { deleted, checked } = noteDeletions(loop, plan);
    if (deleted.length > 0) {
        const feedback = `Open items are gone from ${loop.settings.plan}. Deleting or rewording one does not finish it, nor does calling it optional. Put them back as they were:`;
        return (0, gate_js_1.retry)(`${(0, text_js_1.plural)(deleted.length, 'open item')} deleted from the plan`, `${feedback}\n${(0, text_js_1.bullets)(deleted, 20)}`);
    }
    const items = (0, plan_js_1.itemsOf)(plan);
    const open = items.filter(({ done }) => !done).length;
    if (open === 0)
        return { ...(0, gate_js_1.pass)(`all ${(0, text_js_1.plural)(items.length, 'item')} ticked`), reason: 'checklist' };
    if (holdsPromise(loop, plan))
        return { ...(0, gate_js_1.pass)(`the plan holds the promise, with ${(0, text_js_1.plural)(open, 'item')} open`), reason: 'promise' };
    const tasks = (0, plan_js_1.unpaired)(checked, finishedTasks(plan)).added;
    if (tasks.length > 0)
        return { ...(0, gate_js_1.pass)(`ticked: ${(0, text_js_1.firstFew)(tasks, 3).join('; ')}`), tasks };
    return loop.work.signal.kind === 'promise' ? (0, gate_js_1.retry)(`a promise with ${(0, text_js_1.plural)(open, 'item')} open`) : (0, gate_js_1.retry)('');
}
function takeStock(loop) {
    const plan = tryRead(loop);
    if (!(plan instanceof errors_js_1.Refusal))
        noteDeletions(loop, plan);
}
function noteDeletions(loop, plan) {
    const [before, now] = [recordOf(loop, plan), textsOf(plan)];
    if (JSON.stringify([before.open, before.done]) === JSON.stringify([now.open, now.done]))
        return before;
    const candidates = [...now.open, ...(0, plan_js_1.unpaired)(before.done, now.done).added];
    const record = { ...before, ...now, deleted: (0, plan_js_1.unpaired)([...before.open, ...before.deleted], candidates).gone };
    seen.write(loop, record);
    return record;
}
function recordOf(loop, plan) {
    const record = seen.read(loop);
    if (record.requiredOnly)
        return record;
    const upgraded = { ...record, ...(0, earlier_reading_js_1.asReadNow)(record, plan), requiredOnly: true };
    seen.write(loop, upgraded);
    return upgraded;
}
function markChecked(loop, tasks) {
    const record = seen.read(loop);
    seen.write(loop, { ...record, checked: [...record.checked, ...tasks] });
}
function acceptPlanEdits(loop, stoppedAt) {
    const plan = tryRead(loop);
    if (plan instanceof errors_js_1.Refusal)
        return [];
    if ((0, loop_js_1.isCutShort)(loop) && (0, node_fs_1.statSync)((0, node_path_1.resolve)(loop.folder, loop.settings.plan)).mtimeMs <= stoppedAt)
        return [];
    const [before, now] = [recordOf(loop, plan), textsOf(plan)];
    const { gone, added } = (0, plan_js_1.unpaired)([...before.open, ...before.done], [...now.open, ...now.done]);
    seen.write(loop, { ...before, ...now, deleted: (0, plan_js_1.unpaired)(before.deleted, added).gone });
    return gone.length > 0 ? [`Gone from the plan, which is taken for your edit: ${(0, text_js_1.firstFew)(gone, 5).join('; ')}`] : [];
}
function survey(loop) {
    const plan = tryRead(loop);
    if (plan instanceof errors_js_1.Refusal)
        return { mark: plan.message };
    const items = (0, plan_js_1.itemsOf)(plan);
    return { mark: plan.source, plan: { done: items.filter(({ done }) => done).length, total: items.length } };
}
function agenda(loop) {
    const plan = tryRead(loop);
    if (plan instanceof errors_js_1.Refusal)
        return [`${plan.message} Repair or restore it before anything else.`];
    const early = loop.work.signal.kind === 'promise' && plan.tasks.some(plan_js_1.isOpen);
    return [
        ...(early ? ['Your promise was refused, because the plan still has open items.'] : []),
        ...(0, plan_js_1.agendaOf)(plan, loop.settings.items_per_iteration),
    ];
}
function tryRead(loop) {
    try {
        return (0, read_js_1.readPlan)(loop.folder, loop.settings.plan);
    }
    catch (error) {
        if (error instanceof errors_js_1.Refusal)
            return error;
        throw error;
    }
}
function textsOf(plan) {
    const criteria = plan.tasks
        .filter((task) => task.required || (0, plan_js_1.isDone)(task))
        .flatMap((task) => task.criteria.map((text) => ({ text, done: (0, plan_js_1.isDone)(task) })));
    const all = [...(0, plan_js_1.itemsOf)(plan), ...criteria];
    const texts = (wanted) => all.flatMap(({ text, done }) => (done === wanted ? [text] : []));
    return { open: texts(false), done: texts(true) };
}
const finishedTasks = (plan) => plan.tasks.filter(plan_js_1.isDone).map(({ title }) => title);
const holdsPromise = (loop, plan) => plan.promises.includes(loop.settings.completion_promise ?? '\0');
