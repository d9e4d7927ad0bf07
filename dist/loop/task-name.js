"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.taskIn = taskIn;
exports.bareTitle = bareTitle;
const errors_js_1 = require("../base/errors.js");
const text_js_1 = require("../base/text.js");
function taskIn(tasks, name) {
    const isNamed = (text) => text.toLowerCase() === name.trim().toLowerCase();
    const task = tasks.find(({ id }) => id === name) ??
        tasks.find(({ id }) => isNamed(id)) ??
        tasks.find(({ title }) => isNamed(title));
    if (task)
        return task;
    const known = (0, text_js_1.firstFew)(tasks.map(({ id, title }) => `${id} (${(0, text_js_1.oneLine)(title, 30)})`), 12).join(', ');
    throw new errors_js_1.Refusal(`${name ? `There is no task ${JSON.stringify(name)}` : 'Name the task'}. This plan has ${known}.`);
}
function bareTitle({ id, title }) {
    const prefix = [`${id}: `, `Task ${id}: `, `${id}. `, ...(/\D/.test(id) ? [`${id} `] : [])].find((each) => title.startsWith(each)) ?? '';
    return title.slice(prefix.length);
}
