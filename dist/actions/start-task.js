"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.startTask = startTask;
const node_path_1 = require("node:path");
const errors_js_1 = require("../base/errors.js");
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
const read_js_1 = require("../plans/read.js");
const ownership_js_1 = require("./ownership.js");
const ready_js_1 = require("./ready.js");
async function startTask(caller, content, given) {
    (0, ownership_js_1.driverOf)(caller);
    if (!content.trim())
        throw new errors_js_1.Refusal('taskContent is empty. Give it Goals, a Checklist of - [ ] items, Verification and Notes.');
    (0, ownership_js_1.loopsInTheWay)(caller, { id: '', folder: caller.folder }, given.force);
    const name = `.ralph/${given.name}.md`;
    const file = (0, node_path_1.join)(caller.folder, name);
    const earlier = (0, locate_js_1.textOf)(file);
    if (earlier && earlier !== content && !given.force) {
        throw new errors_js_1.Refusal(`${name} exists already. Choose another name, resume its loop, or pass force to write over it.`);
    }
    const plan = (0, read_js_1.parsePlan)(content, name).tasks.length > 0 ? name : undefined;
    (0, files_js_1.writeAtomically)(file, content);
    try {
        const started = await (0, ready_js_1.start)(caller, { text: `Work on the task in ${name}.`, given: { ...given, plan } });
        if (earlier)
            (0, files_js_1.writeAtomically)((0, locate_js_1.recordsOf)(started.loop, 'replaced-task.md'), earlier);
        return started;
    }
    catch (error) {
        if (earlier)
            (0, files_js_1.writeAtomically)(file, earlier);
        else
            (0, files_js_1.removeFile)(file);
        throw error;
    }
}
