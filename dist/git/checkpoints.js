"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.keepCheckpoint = keepCheckpoint;
exports.dropCheckpoints = dropCheckpoints;
const locate_js_1 = require("../base/locate.js");
const run_js_1 = require("./run.js");
const shadow_js_1 = require("./shadow.js");
async function keepCheckpoint(place, name, tree) {
    const { shared, cwd } = (0, shadow_js_1.shadowOf)(place);
    if (!shared)
        return;
    await (0, run_js_1.git)([...shadow_js_1.NO_HOOKS, 'update-ref', `refs/ralph/${place.id}/${name}`, tree], { cwd });
}
async function dropCheckpoints({ id, folder: cwd }) {
    if (!(0, locate_js_1.repositoryOf)(cwd))
        return;
    const deletions = await (0, run_js_1.git)(['for-each-ref', '--format=delete %(refname)', `refs/ralph/${id}/`], { cwd });
    if (deletions)
        await (0, run_js_1.git)([...shadow_js_1.NO_HOOKS, 'update-ref', '--stdin'], { cwd, input: `${deletions}\n` });
}
