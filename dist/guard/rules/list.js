"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.needsOriginalTests = exports.needsReading = void 0;
exports.findingsIn = findingsIn;
exports.lineFindings = lineFindings;
const node_path_1 = require("node:path");
const locate_js_1 = require("../../base/locate.js");
const test_files_js_1 = require("../../checks/test-files.js");
const changes_js_1 = require("../changes.js");
const outline_js_1 = require("./outline.js");
const removals_js_1 = require("./removals.js");
const runner_settings_js_1 = require("./runner-settings.js");
const scripts_js_1 = require("./scripts.js");
const settings_js_1 = require("./settings.js");
const skips_js_1 = require("./skips.js");
const special_cases_js_1 = require("./special-cases.js");
const stubs_js_1 = require("./stubs.js");
const suppressions_js_1 = require("./suppressions.js");
const tampering_js_1 = require("./tampering.js");
const MOST_TEST_FILES = 3000;
function findingsIn(edits, checks, originalTests = []) {
    const tests = (0, outline_js_1.testEdits)(edits);
    const findings = [
        ...(0, scripts_js_1.weakenedScripts)(edits, checks),
        ...(0, runner_settings_js_1.weakenedRunners)(edits, checks),
        ...(0, skips_js_1.newSkips)(tests),
        ...(0, removals_js_1.removedTests)(tests),
        ...(0, suppressions_js_1.newSuppressions)(edits),
        ...(0, settings_js_1.loosenedSettings)(edits),
        ...(0, tampering_js_1.testDetection)(edits),
        ...(0, tampering_js_1.tampering)(edits),
        ...(0, stubs_js_1.newStubs)(edits),
        ...(0, special_cases_js_1.specialCases)((0, special_cases_js_1.constantAnswersIn)(edits), originalTests),
    ];
    return [...new Map(findings.map((finding) => [finding.key, finding])).values()];
}
const needsReading = (path, checks) => (0, test_files_js_1.isCode)(path) || (0, settings_js_1.holdsSettings)(path) || (0, runner_settings_js_1.holdsRunnerSettings)(path) || (0, scripts_js_1.isRunBy)(path, checks);
exports.needsReading = needsReading;
const needsOriginalTests = (edits) => (0, special_cases_js_1.constantAnswersIn)(edits).some(special_cases_js_1.isSuspect);
exports.needsOriginalTests = needsOriginalTests;
async function lineFindings(loop, from, to) {
    const commands = loop.settings.verify.map(({ run }) => run);
    const checks = { commands, manifest: (0, locate_js_1.textOf)((0, node_path_1.join)(loop.folder, 'package.json')) };
    const changes = await (0, changes_js_1.localChanges)(loop, from, to, true);
    const read = changes.filter(({ local, localFrom }) => (0, exports.needsReading)(local, checks) || (0, exports.needsReading)(localFrom, checks));
    const edits = await (0, changes_js_1.editsOf)(loop, read);
    return findingsIn(edits, checks, (0, exports.needsOriginalTests)(edits) ? await testsIn(loop, from) : []);
}
async function testsIn(loop, tree) {
    const paths = (await (0, changes_js_1.localPaths)(loop, tree)).filter(test_files_js_1.isTestCode).slice(0, MOST_TEST_FILES);
    return [...(await (0, changes_js_1.textsIn)(loop, tree, paths))].map(([path, text]) => ({ path, text }));
}
