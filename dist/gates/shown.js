"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.gate = void 0;
const shown_js_1 = require("../guard/shown.js");
const state_js_1 = require("../guard/state.js");
const claims_js_1 = require("../loop/claims.js");
const gate_js_1 = require("../loop/gate.js");
const limits_js_1 = require("../loop/limits.js");
const tasks_js_1 = require("../loop/tasks.js");
const hidden_check_js_1 = require("./hidden/hidden-check.js");
exports.gate = { when: ['task', 'claim'], slow: true, rules, judge };
const UNTESTED = 'You changed both tests and code, but the tests pass on the old code too, so none of them shows your change. ' +
    'If behaviour has changed, add a test that fails without it. If it has not, say so and finish again.';
const FILLER = /^(?:an|the|and|or|not|of|to|in|on|for|with|from|is|it|tests?)$/;
function rules({ settings }) {
    if (settings.verify.length === 0 || settings.guard === 'off' || (0, claims_js_1.isScored)(settings))
        return [];
    return [
        'Where you change behaviour, add a test that fails without your change; if an old test must change, say why in your final reply, in <changed-test>FILE: why</changed-test>.',
    ];
}
async function judge(context) {
    const { loop, claim } = context;
    const tasks = claim.kind === 'task' ? claim.tasks : [];
    if ((0, claims_js_1.isScored)(loop.settings)) {
        const hasGained = loop.work.good?.tree !== loop.work.base?.tree;
        return record(context, hasGained ? { by: ['a better score'] } : { by: [], note: 'no try was kept' });
    }
    if (claim.kind === 'whole' && (0, shown_js_1.tasksHaveShown)(loop) && (await (0, shown_js_1.judgedChange)(context))?.edits.length === 0)
        return (0, gate_js_1.pass)();
    if (claim.kind === 'task' && loop.settings.verify.every(({ final }) => final))
        return (0, gate_js_1.pass)();
    const { isUntested, isByNewTests, ...found } = await (0, shown_js_1.showingOf)(context);
    const hidden = found.by.length === 0 && claim.kind === 'whole' && !(0, shown_js_1.tasksHaveShown)(loop) ? await (0, hidden_check_js_1.hiddenChecksThatShow)(context) : [];
    const shown = hidden.length > 0 ? { by: hidden } : found;
    const subject = `untested ${tasks.map(({ key }) => key).join()}`;
    const { sent } = state_js_1.guardState.of(context.loop);
    if (isUntested && shown.by.length === 0 && !sent.includes(subject) && !(0, limits_js_1.limitReached)(loop)) {
        const changes = state_js_1.guardState.set(context.loop, { sent: [...sent, subject] });
        return { ...(0, gate_js_1.fail)('no test needs the change', UNTESTED), changes };
    }
    if (claim.kind === 'whole')
        return record(context, shown);
    const shownOf = isByNewTests ? shareOut(shown.by, tasks, loop.tasks.current) : () => shown;
    context.remember((now) => tasks.reduce((next, task) => (0, tasks_js_1.withTask)(next, task.key, { shown: shownOf(task) }), now));
    return (0, gate_js_1.pass)();
}
function shareOut(tests, tasks, current) {
    const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
    const isNamedIn = (test, task) => {
        const others = tasks.filter((other) => other !== task).flatMap(({ title }) => wordsOf(title));
        const own = wordsOf(task.title).filter((word) => !others.includes(word) && !FILLER.test(word));
        return wordsOf(test).some((word) => own.some((each) => word === each || (each.length > 2 && word.startsWith(each))));
    };
    const inHand = tasks.find(({ key }) => key === current) ?? tasks[0];
    const ownerOf = (test) => {
        const named = tasks.filter((task) => isNamedIn(test, task));
        return named.length === 1 ? named[0] : inHand;
    };
    return (task) => {
        const by = tests.filter((test) => ownerOf(test) === task);
        return by.length > 0 ? { by } : { by, note: 'ticked along with another task, and no new test names it' };
    };
}
function record(context, shown) {
    context.remember(state_js_1.guardState.set(context.loop, { shown }));
    return (0, gate_js_1.pass)();
}
