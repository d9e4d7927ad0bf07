"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.dropFiles = exports.addFiles = exports.SUBMODULE = void 0;
exports.withScratchIndex = withScratchIndex;
exports.setEntries = setEntries;
const files_js_1 = require("../base/files.js");
const run_js_1 = require("./run.js");
const shadow_js_1 = require("./shadow.js");
exports.SUBMODULE = '160000';
async function withScratchIndex(shadow, how, work) {
    const file = (0, shadow_js_1.scratchFileOf)(shadow);
    (0, files_js_1.removeFile)(file);
    try {
        return await work({ cwd: how.cwd, env: { ...how.env, GIT_INDEX_FILE: file } }, file);
    }
    finally {
        (0, files_js_1.removeFile)(file);
    }
}
function setEntries(entries, index) {
    const lines = entries.map(({ mode, blob, path }) => `${mode} ${blob}\t${path}`);
    return updateIndex(['--index-info'], lines, index);
}
const addFiles = (paths, index) => updateIndex(['--add', '--remove', '--replace', '--stdin'], paths, index);
exports.addFiles = addFiles;
const dropFiles = (paths, index) => updateIndex(['--force-remove', '--stdin'], paths, index);
exports.dropFiles = dropFiles;
async function updateIndex(flags, lines, index) {
    if (lines.length > 0)
        await (0, run_js_1.git)(['update-index', '-z', ...flags], { ...index, input: (0, run_js_1.pathInput)(lines) });
}
