"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.originalOf = originalOf;
exports.treeWithOriginals = treeWithOriginals;
const test_files_js_1 = require("../../checks/test-files.js");
const shadow_js_1 = require("../../git/shadow.js");
const trees_js_1 = require("../../git/trees.js");
const changes_js_1 = require("../changes.js");
const renames_js_1 = require("./renames.js");
const scripts_js_1 = require("./scripts.js");
const sections_js_1 = require("./sections.js");
async function originalOf(loop, command, base, now) {
    const all = await (0, changes_js_1.localChanges)(loop, base, now, false);
    const changes = all.filter(({ local }) => local !== loop.settings.plan);
    const reach = await (0, scripts_js_1.reachOf)([command], (paths) => (0, changes_js_1.textsIn)(loop, base, paths));
    const whole = changes.filter((change) => roleOf(change, reach));
    const product = changes.filter((change) => !roleOf(change, reach));
    const mixed = product.filter(({ local, status }) => (0, sections_js_1.hasTestSection)(local) && status !== 'D');
    const [files, sections] = await Promise.all([undoFiles(loop, whole, reach), undoSections(loop, mixed, reach)]);
    const undone = [...files, ...sections];
    if (!undone.some(({ before, after }) => before && after))
        return { undone, reach };
    const code = product.filter(({ local }) => (0, test_files_js_1.isCode)(local));
    const renames = (0, renames_js_1.renamesIn)(await (0, changes_js_1.editsOf)(loop, code));
    const follows = ({ before, after }) => before && after && (0, renames_js_1.onlyFollows)(before.text, after.text, renames);
    return { undone: undone.filter((file) => !follows(file)), reach };
}
function treeWithOriginals(loop, now, undone) {
    const entries = undone.map(({ entry }) => entry);
    return (0, trees_js_1.treeWith)((0, shadow_js_1.shadowOf)(loop), now, entries);
}
function roleOf({ local, status }, { files, words }) {
    if (status === 'A' && words.has(local))
        return undefined;
    if ((0, test_files_js_1.isTestSettings)(local))
        return 'settings';
    if ((0, test_files_js_1.isTestFile)(local))
        return 'test';
    return files.has(local) ? 'script' : undefined;
}
async function undoFiles(loop, changes, reach) {
    const edits = await (0, changes_js_1.editsOf)(loop, changes);
    return changes.map((change, index) => ({
        ...edits[index],
        path: change.local,
        role: roleOf(change, reach),
        entry: { path: change.path, mode: change.oldMode, blob: change.oldBlob },
    }));
}
async function undoSections(loop, changes, { words }) {
    const undone = [];
    for (const [index, { before, after }] of (await (0, changes_js_1.editsOf)(loop, changes)).entries()) {
        const { local: path, path: raw, mode } = changes[index];
        const sides = { before: before?.text ?? '', now: after?.text ?? '' };
        const text = (0, sections_js_1.withOriginalSection)(path, sides, (script) => (0, scripts_js_1.isCalled)(script, words));
        if (text === undefined)
            continue;
        const entry = { path: raw, mode, blob: await (0, trees_js_1.storeBlob)((0, shadow_js_1.shadowOf)(loop), text) };
        const role = path.endsWith('.rs') ? 'test' : 'settings';
        undone.push({ before: before && { path, text }, after, path, role, entry });
    }
    return undone;
}
