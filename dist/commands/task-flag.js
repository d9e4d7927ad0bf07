"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.taskGiven = taskGiven;
const errors_js_1 = require("../base/errors.js");
function taskGiven({ given, text }) {
    const [task, ...others] = given.task ?? [];
    if (others.length > 0)
        throw new errors_js_1.Refusal('--task takes one task here. Name each in a command of its own.');
    if (task && text)
        throw new errors_js_1.Refusal(`Both --task ${task} and the iteration ${text} are named. Keep one.`);
    return task;
}
