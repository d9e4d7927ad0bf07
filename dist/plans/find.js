"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.newestPlan = newestPlan;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const errors_js_1 = require("../base/errors.js");
const locate_js_1 = require("../base/locate.js");
const text_js_1 = require("../base/text.js");
const plan_js_1 = require("../loop/plan.js");
const task_order_js_1 = require("../loop/task-order.js");
const list_js_1 = require("./list.js");
const read_js_1 = require("./read.js");
const PLAN_NAME = /^@?(?:.*[-_.])?(?:prd|plan|tasks|todo|backlog|roadmap|features?[-_]list|features|stories)\.\w+$/i;
const USUAL_PLACES = [
    ['.', PLAN_NAME],
    ['{docs,ralph,scripts/ralph,tasks,.taskmaster/tasks,.agents/tasks}', PLAN_NAME],
    ['{specs,.kiro/specs,openspec/changes}/*', /^tasks\.md$/],
    ['{plans,docs/plans,docs/superpowers/plans}', /./],
    ['.beads', /^(?:issues|beads)\.jsonl$/],
];
const MOST_OFFERED = 10;
const MOST_READ = 100;
function newestPlan(folder) {
    const own = newestFirst(folder, filesIn(folder, '.ralph'));
    const chosen = own.find((file) => holdsTasks(folder, file)) ?? own.find((file) => /\.(md|markdown|json)$/i.test(file));
    if (chosen)
        return chosen;
    const offers = plansElsewhere(folder);
    if (offers.length === 0)
        throw new errors_js_1.Refusal('There is no plan in .ralph/. Write a checklist there, such as .ralph/plan.md, or name a file.');
    throw new errors_js_1.Refusal(`There is no plan in .ralph/, but there are others. To start one, type:\n${(0, text_js_1.bullets)(offers, MOST_OFFERED)}`);
}
function holdsTasks(folder, file) {
    try {
        return (0, read_js_1.readPlan)(folder, file).tasks.length > 0;
    }
    catch {
        return /\.(md|markdown)$/i.test(file) || PLAN_NAME.test(file.slice('.ralph/'.length));
    }
}
function plansElsewhere(folder) {
    const { globSync } = require('tinyglobby');
    const files = USUAL_PLACES.flatMap(([place, names]) => globSync(`${place}/*`, { cwd: folder, dot: true, expandDirectories: false }).filter((file) => (0, list_js_1.hasPlanEnding)(file) && names.test(file.slice(file.lastIndexOf('/') + 1))));
    return newestFirst(folder, files)
        .slice(0, MOST_READ)
        .flatMap((file) => offerOf(folder, file) ?? []);
}
function offerOf(folder, file) {
    const path = (0, text_js_1.inert)(file.replace(/^@/, './@'));
    const command = `/ralph ${/[\s'"]/.test(path) ? JSON.stringify(path) : path}`;
    try {
        const plan = (0, read_js_1.readPlan)(folder, file);
        const first = (0, task_order_js_1.taskOrder)(plan).find(plan_js_1.isOpenTask);
        const open = (0, text_js_1.plural)(plan.tasks.filter(plan_js_1.isOpenTask).length, 'open task');
        return first && `${command}  (${open}, first: ${(0, text_js_1.oneLine)((0, text_js_1.inert)(first.title), 60)})`;
    }
    catch {
        return `${command}  (it cannot be read yet, and this says why)`;
    }
}
const filesIn = (folder, place) => (0, locate_js_1.namesIn)((0, node_path_1.join)(folder, place))
    .filter(list_js_1.hasPlanEnding)
    .map((name) => `${place}/${name}`);
const newestFirst = (folder, files) => files
    .map((file) => ({ file, time: (0, node_fs_1.statSync)((0, node_path_1.join)(folder, file), { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((a, b) => b.time - a.time)
    .map(({ file }) => file);
