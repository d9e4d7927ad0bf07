"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.settle = settle;
const end_iteration_js_1 = require("../../engine/end-iteration.js");
const objects_js_1 = require("../../git/objects.js");
const shadow_js_1 = require("../../git/shadow.js");
const loop_js_1 = require("../../loop/loop.js");
const restore_point_js_1 = require("../../loop/restore-point.js");
const good_js_1 = require("../../steps/good.js");
const write_js_1 = require("../../store/write.js");
const list_js_1 = require("../../work/list.js");
const outline_js_1 = require("../../work/plan/outline.js");
const rewind_js_1 = require("../../work/plan/rewind.js");
async function settle(loop, settling) {
    const { target, tasks, detail } = settling;
    const { afterRewind } = (0, list_js_1.workOf)(loop);
    const checkpoint = settling.isCheckpoint ? target.tree : undefined;
    const reverted = (await afterRewind?.(loop, { point: target.point, tasks, checkpoint })) ?? { leftOut: [] };
    const restored = withoutUnmarked((0, restore_point_js_1.withRestorePoint)(loop, target.point, detail));
    const point = { ...target.point, records: restored.tasks.records };
    const snapshot = (await (0, end_iteration_js_1.peek)(restored));
    const plan = (0, list_js_1.surveyOf)(restored).plan;
    const good = afterRewind && !loop.parallel ? await goodAfter(loop, settling, snapshot) : undefined;
    const settled = (0, write_js_1.updateLoop)(loop, (now) => {
        const last = now.work.last && { ...now.work.last, snapshot, plan };
        const next = (0, good_js_1.withSorted)((0, loop_js_1.update)((0, restore_point_js_1.withRestorePoint)(now, point, detail), { work: { last } }), snapshot);
        return good ? (0, good_js_1.withGood)(next, good) : next;
    });
    return { ...reverted, loop: settled };
}
function withoutUnmarked(loop) {
    const open = new Set((0, outline_js_1.tasksOf)(loop).flatMap(({ key, status }) => (status === 'open' ? key : [])));
    const records = (0, restore_point_js_1.mapRecords)(loop.tasks.records, (record, key) => record.status === 'done' && open.has(key) ? (0, restore_point_js_1.reopened)(record) : record);
    return (0, loop_js_1.update)(loop, { tasks: { records } });
}
async function goodAfter(loop, settling, present) {
    const { target, tasks, isCheckpoint } = settling;
    const { good } = target.point;
    const isPresent = !good || good === target.tree || (await (0, objects_js_1.missingObjects)((0, shadow_js_1.shadowOf)(loop), [good])).size > 0;
    let tree = isPresent ? present.tree : good;
    if (!isPresent && !isCheckpoint) {
        if (loop.settings.plan)
            tree = await (0, rewind_js_1.withPlanMarked)(loop, (0, shadow_js_1.shadowOf)(loop), tree, tasks);
    }
    return tree === present.tree ? present : { ...present, tree, content: tree };
}
