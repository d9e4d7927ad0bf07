"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.readPlan = readPlan;
exports.parsePlan = parsePlan;
const node_path_1 = require("node:path");
const errors_js_1 = require("../base/errors.js");
const files_js_1 = require("../base/files.js");
const text_js_1 = require("../base/text.js");
const assemble_js_1 = require("./assemble.js");
const list_js_1 = require("./list.js");
let latest;
function readPlan(folder, file) {
    const source = (0, files_js_1.readUsersFile)((0, node_path_1.resolve)(folder, file), `The plan ${file}`, 5);
    try {
        const path = (0, node_path_1.resolve)(folder, file);
        if (latest?.file !== path || latest.plan.source !== source)
            latest = { file: path, plan: parsePlan(source, path) };
        return latest.plan;
    }
    catch (error) {
        throw new errors_js_1.Refusal(`The plan ${file} cannot be read: ${(0, text_js_1.inert)((0, errors_js_1.messageOf)(error))}`);
    }
}
function parsePlan(source, file) {
    const { drafts, promises = [], ...remarks } = (0, list_js_1.formatOf)(file).read(source, file);
    return { tasks: (0, assemble_js_1.assemble)(drafts), promises, source, ...remarks };
}
