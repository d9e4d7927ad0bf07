"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.lineFindings = lineFindings;
const node_path_1 = require("node:path");
const locate_js_1 = require("../base/locate.js");
const test_files_js_1 = require("../checks/test-files.js");
const changes_js_1 = require("./changes.js");
const list_js_1 = require("./rules/list.js");
const MOST_TEST_FILES = 3000;
async function lineFindings(loop, from, to) {
    const commands = loop.settings.verify.map(({ run }) => run);
    const checks = { commands, manifest: (0, locate_js_1.textOf)((0, node_path_1.join)(loop.folder, 'package.json')) };
    const changes = await (0, changes_js_1.localChanges)(loop, from, to, true);
    const read = changes.filter(({ local, localFrom }) => (0, list_js_1.needsReading)(local, checks) || (0, list_js_1.needsReading)(localFrom, checks));
    const edits = await (0, changes_js_1.editsOf)(loop, read);
    return (0, list_js_1.findingsIn)(edits, checks, (0, list_js_1.needsOriginalTests)(edits) ? await testsIn(loop, from) : []);
}
async function testsIn(loop, tree) {
    const paths = (await (0, changes_js_1.localPaths)(loop, tree)).filter(test_files_js_1.isTestCode).slice(0, MOST_TEST_FILES);
    return [...(await (0, changes_js_1.textsIn)(loop, tree, paths))].map(([path, text]) => ({ path, text }));
}
