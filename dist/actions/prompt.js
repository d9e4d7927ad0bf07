"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.promptOf = promptOf;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const errors_js_1 = require("../base/errors.js");
const files_js_1 = require("../base/files.js");
const caller_js_1 = require("../loop/caller.js");
const loop_js_1 = require("../loop/loop.js");
function promptOf(caller, text, { prompt_file: file, plan, issues, task, until_moved }) {
    if (issues && plan)
        throw new errors_js_1.Refusal('--issues and --plan are two sources of tasks. Keep one.');
    if (file && text)
        throw new errors_js_1.Refusal('There is both a prompt and --prompt-file. Keep one.');
    const prompt = file ? (0, files_js_1.readUsersFile)(pathOf(caller.folder, file), `The prompt file ${file}`, 1) : text;
    if (prompt.length > loop_js_1.MAX_PROMPT) {
        throw new errors_js_1.Refusal(`The prompt has ${prompt.length} characters, and the limit is 50,000. Put the detail in a file, and have the prompt point at it.`);
    }
    if (prompt.trim())
        return prompt;
    if (file)
        throw new errors_js_1.Refusal(`The prompt file ${file} is empty. Write the task in it.`);
    if (issues)
        return `Work through the GitHub issues that have the label ${issues}.`;
    if (plan && task?.length)
        return `Work on part of the plan in ${plan}.`;
    if (plan)
        return `Work through the plan in ${plan}.`;
    const example = until_moved ? 'Say what to do with each file' : 'Say what to do';
    throw new errors_js_1.Refusal(`There is no prompt. ${example}, as in: ${(0, caller_js_1.spell)(caller.syntax, 'run')} "Make the tests pass"`);
}
function pathOf(folder, file) {
    const asTyped = (0, node_path_1.resolve)(folder, file);
    return (0, node_fs_1.existsSync)(asTyped) ? asTyped : (0, node_path_1.resolve)(folder, file.replace(/^@/, ''));
}
