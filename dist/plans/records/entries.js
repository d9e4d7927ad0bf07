"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.hasProgress = exports.statusKeyOf = exports.flagKeyOf = exports.isFields = void 0;
exports.entriesOf = entriesOf;
exports.valueIn = valueIn;
const errors_js_1 = require("../../base/errors.js");
const text_js_1 = require("../../base/text.js");
const TASK_LISTS = ['userStories', 'stories', 'tasks', 'features'];
const PHASE_LISTS = ['phases', 'milestones', 'sprints', 'waves'];
const LISTS = [...TASK_LISTS, ...PHASE_LISTS, 'epics', 'categories', 'issues', 'items', 'todos', 'tests'];
const FLAGS = ['passes', 'passed', 'passing', 'complete', 'completed', 'done'];
function entriesOf(data) {
    if (Array.isArray(data))
        return entriesIn(data, []);
    if (!(0, exports.isFields)(data))
        throw new errors_js_1.Refusal('it holds no list of tasks. Add one under "tasks".');
    const key = markedListOf(data) ?? listKeyOf(data, LISTS);
    if (key)
        return entriesIn(data[key], [key]);
    const tags = Object.keys(data).filter((tag) => (0, exports.isFields)(data[tag]) && listKeyOf(data[tag], LISTS));
    const tag = tags.length === 1 ? tags[0] : tags.find((each) => each === 'master');
    if (tag)
        return entriesOf(data[tag]).map((entry) => ({ ...entry, path: [tag, ...entry.path] }));
    if (tags.length > 1)
        throw new errors_js_1.Refusal(`it has tasks under ${named(tags)}, and none under "master". Put the ones to do in a file of their own.`);
    if (LISTS.some((name) => Array.isArray(data[name])))
        return [];
    throw new errors_js_1.Refusal(`it has no userStories, stories, tasks or features list (its fields are ${named(Object.keys(data)) || 'none'}). ` +
        'Give the list of tasks one of those names.');
}
const isFields = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
exports.isFields = isFields;
function keyOf(fields, names, fits = (value) => value !== undefined) {
    const keys = keysOf(fields);
    for (const name of names) {
        const key = keys.get(plainOf(name));
        if (key && fits(fields[key]))
            return key;
    }
    return undefined;
}
function valueIn(fields, names) {
    const key = keyOf(fields, names, (value) => value !== null && value !== '');
    return key && fields[key];
}
const flagKeyOf = (fields) => keyOf(fields, FLAGS);
exports.flagKeyOf = flagKeyOf;
const statusKeyOf = (fields) => keyOf(fields, ['status', 'state']);
exports.statusKeyOf = statusKeyOf;
const hasProgress = (fields) => Boolean((0, exports.flagKeyOf)(fields) ?? (0, exports.statusKeyOf)(fields));
exports.hasProgress = hasProgress;
const plainKeys = new Map();
const keysByTask = new WeakMap();
function plainOf(key) {
    let plain = plainKeys.get(key);
    if (plain === undefined) {
        plain = key.toLowerCase().replace(/[-_ ]/g, '');
        plainKeys.set(key, plain);
    }
    return plain;
}
function keysOf(fields) {
    let keys = keysByTask.get(fields);
    if (!keys) {
        keys = new Map();
        for (const key of Object.keys(fields).reverse())
            keys.set(plainOf(key), key);
        keysByTask.set(fields, keys);
    }
    return keys;
}
const named = (keys) => (0, text_js_1.firstFew)(keys.map((key) => `"${(0, text_js_1.oneLine)(key, 40)}"`), 8).join(', ');
function markedListOf(data) {
    const hasMarks = (list) => Array.isArray(list) && list.filter(exports.isFields).some(exports.hasProgress);
    const marked = TASK_LISTS.flatMap((name) => keyOf(data, [name], hasMarks) ?? []);
    if (marked.length < 2 || marked[0] === 'userStories')
        return marked[0];
    throw new errors_js_1.Refusal(`it has tasks under ${named(marked)}. Put them in one list, or rename the one that is not to be done.`);
}
const listKeyOf = (fields, names) => keyOf(fields, names, isListOfFields) ?? keyOf(fields, names, (value) => Array.isArray(value) && value.length > 0);
const isListOfFields = (value) => Array.isArray(value) && value.some(exports.isFields);
function entriesIn(list, path, outerPhase) {
    const name = String(path.at(-1));
    return list.flatMap((fields, index) => {
        if (!(0, exports.isFields)(fields))
            throw new errors_js_1.Refusal(`task ${index + 1} is ${(0, text_js_1.oneLine)(JSON.stringify(fields), 60)}. Write it as an object with a title.`);
        const phase = outerPhase ?? (PHASE_LISTS.includes(name) ? index + 1 : undefined);
        const inner = innerListOf(fields, name);
        if (!inner)
            return { fields, path: [...path, index], phase };
        const held = entriesIn(fields[inner], [...path, index, inner], phase);
        return held.map((entry) => ({ ...entry, holders: [fields, ...(entry.holders ?? [])] }));
    });
}
function innerListOf(fields, listName) {
    if (listName === 'userStories')
        return undefined;
    const inner = keyOf(fields, [...TASK_LISTS, 'epics', 'items'], isListOfFields);
    if (!inner || !(0, exports.hasProgress)(fields) || PHASE_LISTS.includes(listName))
        return inner;
    const areSubtasks = TASK_LISTS.includes(listName) && inner === 'tasks';
    const haveMarks = fields[inner].filter(exports.isFields).some(exports.hasProgress);
    return haveMarks && !areSubtasks ? inner : undefined;
}
