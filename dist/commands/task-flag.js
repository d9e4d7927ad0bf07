"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.taskGiven = taskGiven;
exports.addressOf = addressOf;
const errors_js_1 = require("../base/errors.js");
const words_js_1 = require("../base/words.js");
function taskGiven({ given, text }) {
    const [task, ...others] = given.task ?? [];
    if (others.length > 0)
        throw new errors_js_1.Refusal('--task takes one task here. Name each in a command of its own.');
    if (task && text)
        throw new errors_js_1.Refusal(`Both --task ${task} and the iteration ${text} are named. Keep one.`);
    return task;
}
function addressOf({ given, text }) {
    const [whole, task] = /^(?:--|—|–)task(?:[ =]+("[^"]*"|'[^']*'|\S+)\s*|$)/.exec(text) ?? [];
    if (whole && !task)
        throw new errors_js_1.Refusal('--task needs the id of a task.');
    return task ? { task: (0, words_js_1.unquote)(task), text: text.slice(whole?.length) } : { task: given.task?.[0], text };
}
