"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.assemble = assemble;
const errors_js_1 = require("../base/errors.js");
const text_js_1 = require("../base/text.js");
const task_order_js_1 = require("../loop/task-order.js");
function assemble(drafts) {
    const ids = idsOf(drafts);
    const needs = needsOf(drafts, ids);
    const tasks = drafts.map(({ ownId, title, items, details, mark }, index) => ({
        id: ids[index],
        hasOwnId: ownId !== undefined,
        title,
        needs: needs[index] ?? [],
        items,
        criteria: [],
        priority: 0,
        required: items.some(({ optional }) => !optional),
        lastCheck: false,
        ...details,
        howToMark: mark?.how,
    }));
    if (needs.length > 0)
        refuseCycles(tasks);
    return tasks;
}
function idsOf(drafts) {
    const taken = new Set();
    for (const { ownId } of drafts) {
        if (ownId === undefined)
            continue;
        if (taken.has(ownId))
            throw new errors_js_1.Refusal(`the id ${(0, text_js_1.oneLine)(ownId)} is used twice. Give each task its own.`);
        taken.add(ownId);
    }
    let number = 0;
    return drafts.map(({ ownId }, index) => {
        if (ownId !== undefined)
            return ownId;
        number = Math.max(number, index) + 1;
        while (taken.has(String(number)))
            number++;
        return String(number);
    });
}
function needsOf(drafts, ids) {
    const all = drafts.flatMap(({ needs = [] }) => needs);
    if (all.length === 0)
        return [];
    const idNamed = lookupOf(drafts, ids);
    const unclearNamesTasks = all.some(({ name, ifUnknown }) => ifUnknown === 'unclear' && idNamed(name));
    return drafts.map(({ needs = [] }, index) => {
        const own = ids[index];
        const found = new Set();
        for (const { name, ifUnknown } of needs) {
            const id = idNamed(name);
            if (id === undefined && (ifUnknown === 'mistake' || (ifUnknown === 'unclear' && unclearNamesTasks)))
                throw new errors_js_1.Refusal(`task ${own} depends on ${(0, text_js_1.oneLine)(name)}, which is not in the plan. Correct the id.`);
            const isInternal = id === own && (name !== own || ifUnknown === 'prose');
            if (id !== undefined && !isInternal)
                found.add(id);
        }
        return [...found];
    });
}
function lookupOf(drafts, ids) {
    const exact = new Set(ids);
    let loose;
    return (name) => {
        if (exact.has(name))
            return name;
        loose ??= otherNamesOf(drafts, ids);
        return loose.get(name.toLowerCase());
    };
}
function otherNamesOf(drafts, ids) {
    const pairs = drafts.flatMap(({ title, aliases }, index) => {
        const id = ids[index];
        return [id, title, ...(aliases?.() ?? [])].map((name) => [name.toLowerCase(), id]);
    });
    return new Map(pairs.reverse());
}
function refuseCycles(tasks) {
    const free = new Set((0, task_order_js_1.afterTheirNeeds)(tasks, () => true));
    const stuck = new Map(tasks.filter((task) => !free.has(task)).map(({ id, needs }) => [id, needs]));
    const path = new Set();
    let [id] = stuck.keys();
    while (id !== undefined && !path.has(id)) {
        path.add(id);
        id = stuck.get(id)?.find((need) => stuck.has(need));
    }
    if (id === undefined)
        return;
    const cycle = [...path].slice([...path].indexOf(id));
    throw new errors_js_1.Refusal(`what tasks need forms a cycle among ${(0, text_js_1.firstFew)(cycle, 10).join(', ')}. Break it.`);
}
