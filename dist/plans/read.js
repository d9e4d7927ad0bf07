"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.parsePlan = void 0;
exports.readPlan = readPlan;
exports.newestPlan = newestPlan;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const errors_js_1 = require("../base/errors.js");
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
const markdown_js_1 = require("./markdown.js");
const prd_js_1 = require("./prd.js");
let latest;
function readPlan(folder, file) {
    const text = (0, files_js_1.readUsersFile)((0, node_path_1.resolve)(folder, file), `The plan ${file}`, 5);
    try {
        if (latest?.source !== text)
            latest = (0, exports.parsePlan)(text, file);
        return latest;
    }
    catch (error) {
        throw new errors_js_1.Refusal(`The plan ${file} cannot be read: ${(0, errors_js_1.messageOf)(error)}`);
    }
}
const parsePlan = (text, file) => /\.json$/i.test(file) ? (0, prd_js_1.readPrd)(text) : (0, markdown_js_1.readMarkdownPlan)(text);
exports.parsePlan = parsePlan;
function newestPlan(folder) {
    const [newest] = (0, locate_js_1.namesIn)((0, node_path_1.join)(folder, '.ralph'))
        .filter((name) => /\.(md|markdown|json)$/i.test(name))
        .map((name) => ({ file: `.ralph/${name}`, time: (0, node_fs_1.statSync)((0, node_path_1.join)(folder, '.ralph', name)).mtimeMs }))
        .sort((a, b) => b.time - a.time);
    if (!newest)
        throw new errors_js_1.Refusal('There is no plan in .ralph/. Write a checklist there, such as .ralph/plan.md, or name a file.');
    return newest.file;
}
