"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.changesOnlySeed = changesOnlySeed;
const test_files_js_1 = require("../../checks/test-files.js");
const changes_js_1 = require("../../guard/changes.js");
const lines_js_1 = require("../../guard/rules/lines.js");
const SEEDS = /seed|random_?state|\b(?:Random|default_rng|srand|PRNGKey|mulberry32)\(/i;
const MOST_FILES = 20;
async function changesOnlySeed(loop, from, to) {
    const changes = (await (0, changes_js_1.localChanges)(loop, from, to, false)).filter(({ local }) => !(0, test_files_js_1.isProse)(local));
    if (changes.length > MOST_FILES)
        return false;
    const edits = await (0, changes_js_1.editsOf)(loop, changes);
    const written = (0, lines_js_1.writtenIn)(edits, () => true);
    const removed = (0, lines_js_1.writtenIn)(edits.map(({ before, after }) => ({ before: after, after: before })), () => true);
    const shapeOf = (lines) => lines.map(({ text }) => text.replace(/\b\d\w*/g, '0')).join('\n');
    return written.length > 0 && written.every(({ text }) => SEEDS.test(text)) && shapeOf(written) === shapeOf(removed);
}
