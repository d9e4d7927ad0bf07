"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.findLoop = findLoop;
exports.selectLoop = selectLoop;
exports.ensureMayChange = ensureMayChange;
exports.loopToShow = loopToShow;
exports.taskNamed = taskNamed;
const errors_js_1 = require("../base/errors.js");
const locate_js_1 = require("../base/locate.js");
const caller_js_1 = require("../loop/caller.js");
const loop_js_1 = require("../loop/loop.js");
const tasks_js_1 = require("../loop/tasks.js");
const catalogue_js_1 = require("../store/catalogue.js");
const outline_js_1 = require("../work/plan/outline.js");
function findLoop(caller, wanted) {
    return (wanted ? named(caller, wanted) : likeliest(caller)[0])?.loop;
}
function selectLoop(caller, wanted, verb) {
    if (wanted)
        return named(caller, wanted);
    const candidates = likeliest(caller);
    const titles = candidates
        .slice(0, 5)
        .map(({ loop }) => (0, loop_js_1.titleOf)(loop))
        .join(', ');
    const [first, second] = candidates;
    if (!first)
        throw new errors_js_1.Refusal(`There is no Ralph loop here. Start one with ${(0, caller_js_1.spell)(caller.syntax, 'run')} "TASK".`);
    if (caller.syntax === 'terminal')
        throw new errors_js_1.Refusal(`Name the loop: ${(0, caller_js_1.spell)(caller.syntax, verb)} LOOP. Here: ${titles}.`);
    if (second && (0, loop_js_1.isOpen)(second.loop) && !(0, loop_js_1.belongsTo)(first.loop, caller.session)) {
        throw new errors_js_1.Refusal(`Name the loop, as in ${(0, caller_js_1.spell)(caller.syntax, verb)} ${first.loop.id}. Here: ${titles}.`);
    }
    return first;
}
function ensureMayChange(caller, loop, force = false) {
    if (loop.status !== 'running' || (0, loop_js_1.belongsTo)(loop, caller.session))
        return;
    if (caller.actor === 'person' && (force || (caller.syntax === 'terminal' && !caller.driver)))
        return;
    const fix = caller.actor === 'person' ? 'Use that one, or add --force.' : 'Only that session, or the person, can change it.';
    throw new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(loop)} is already active, and belongs to ${(0, loop_js_1.hasRunner)(loop) ? 'a runner' : 'another session'}. ${fix}`);
}
function named(caller, wanted) {
    const { loops, damaged } = (0, catalogue_js_1.listLoops)(caller.folder, { all: true });
    const byName = loops.filter(({ loop }) => loop.settings.name === wanted);
    const open = byName.filter(({ loop }) => (0, loop_js_1.isOpen)(loop));
    if (open.length > 1)
        throw new errors_js_1.Refusal(`Several loops are named ${wanted}. Use an id: ${open.map(({ loop }) => loop.id).join(', ')}.`);
    const found = loops.find(({ loop }) => loop.id === wanted) ?? open[0] ?? byName[0];
    if (found)
        return found;
    const problem = damaged.find(({ id }) => id === wanted)?.problem;
    throw new errors_js_1.Refusal(problem ??
        `There is no loop ${JSON.stringify(wanted)} here. See them all with ${(0, caller_js_1.spell)(caller.syntax, 'list')} --all.`);
}
function likeliest(caller) {
    const { loops, damaged } = (0, catalogue_js_1.listLoops)(caller.folder, { all: true });
    const here = (loop) => (0, locate_js_1.treeOf)(loop.folder) === (0, locate_js_1.treeOf)(caller.folder);
    const own = loops.map(({ loop }) => loop).filter((loop) => (0, loop_js_1.belongsTo)(loop, caller.session) && !loop.archived);
    const groups = [
        (loop) => own.includes(loop) && loop.status === 'running',
        (loop) => loop === own[0] && (loop.status === 'paused' || loop.status === 'failed'),
        (loop) => here(loop) && loop.status === 'running',
        (loop) => here(loop) && (0, loop_js_1.isOpen)(loop),
        loop_js_1.isOpen,
        (loop) => !loop.archived,
    ];
    const group = groups.map((test) => loops.filter(({ loop }) => test(loop))).find((members) => members.length > 0) ?? [];
    if (damaged[0] && !group.some(({ loop }) => (0, loop_js_1.isOpen)(loop)))
        throw new errors_js_1.Refusal(damaged[0].problem);
    return group;
}
function loopToShow(caller, wanted) {
    const loop = findLoop(caller, wanted);
    if (!loop)
        throw new errors_js_1.Refusal('There is no Ralph loop here. Go to the project that it ran in.');
    return loop;
}
function taskNamed(loop, name) {
    const tasks = (0, outline_js_1.tasksOf)(loop);
    if (tasks.length === 0)
        throw new errors_js_1.Refusal(`Loop ${(0, loop_js_1.titleOf)(loop)} works through no plan, so it has no tasks.`);
    return (0, tasks_js_1.taskIn)(tasks, name);
}
