"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.originalOf = originalOf;
exports.treeWithOriginals = treeWithOriginals;
exports.renamesIn = renamesIn;
exports.onlyFollows = onlyFollows;
const node_path_1 = require("node:path");
const test_files_js_1 = require("../../checks/test-files.js");
const shadow_js_1 = require("../../git/shadow.js");
const trees_js_1 = require("../../git/trees.js");
const changes_js_1 = require("../changes.js");
const scripts_js_1 = require("./scripts.js");
const sections_js_1 = require("./sections.js");
const DECLARATION = /\b(?:function\*?|def|class|fn|func|const|type|struct|enum|interface) +(\w+)|\bexports\.(\w+) *=/g;
const IMPORT = /^\s*(?:import\b|from \S+ import\b|use \w|\} from |(?:const|let|var) [^=]+= require\([^()]*\)[\w.]*;?$)/;
const TOKEN = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\w+|\S/g;
const TITLE = /\b((?:test|it|describe)\()(['"`]).*?\2/g;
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
    const renames = renamesIn(await (0, changes_js_1.editsOf)(loop, code));
    const follows = ({ before, after }) => before && after && onlyFollows(before.text, after.text, renames);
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
function renamesIn(product) {
    const lacking = (from, other) => {
        const kept = new Set(declaredIn(other));
        return declaredIn(from).filter((name) => !kept.has(name));
    };
    return {
        gone: new Set(product.flatMap(({ before, after }) => lacking(before, after))),
        come: new Set(product.flatMap(({ before, after }) => lacking(after, before))),
    };
}
function onlyFollows(before, now, { gone, come }) {
    const [old, current] = [partsOf(before), partsOf(now)];
    const dropped = old.imports.filter((line) => !current.imports.includes(line));
    const hadToGo = (line) => (line.match(/[\w-]+/g) ?? []).some((word) => gone.has(word));
    if (!dropped.every(hadToGo) || old.tokens.length !== current.tokens.length)
        return false;
    const swaps = old.tokens.flatMap((token, at) => (token === current.tokens[at] ? [] : [[token, current.tokens[at]]]));
    const isRename = ([from = '', to = '']) => gone.has(from) && come.has(to);
    return dropped.length + swaps.length > 0 && swaps.every(isRename);
}
function declaredIn(file) {
    if (!file)
        return [];
    const names = [...file.text.matchAll(DECLARATION)].map(([, name, exported]) => name ?? exported ?? '');
    return [node_path_1.posix.parse(file.path).name, ...names];
}
function partsOf(text) {
    const lines = text.split('\n');
    const body = lines.filter((line) => !IMPORT.test(line)).join('\n');
    return { imports: lines.filter((line) => IMPORT.test(line)), tokens: body.replace(TITLE, '$1').match(TOKEN) ?? [] };
}
