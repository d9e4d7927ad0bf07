"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.passedOverIn = passedOverIn;
const text_js_1 = require("../../base/text.js");
const labels_js_1 = require("./labels.js");
const table_tasks_js_1 = require("./table-tasks.js");
const tasks_js_1 = require("./tasks.js");
const wording_js_1 = require("./wording.js");
const LIKE_A_BOX = /^\**(?:\\?\[ \\?\]|☐) +[\p{L}\d*`]/u;
function passedOverIn(sections, tasks) {
    const headings = ['task', 'code', 'phase'].flatMap((kind) => (0, tasks_js_1.bareHeadings)(sections, kind, tasks));
    const overview = [...(0, table_tasks_js_1.openRows)(sections), ...headings.filter(({ text }) => !(0, wording_js_1.isOptionalHeading)(text))];
    const taken = new Set(tasks.map(({ line }) => line));
    const lines = [...(0, tasks_js_1.notListedIn)(tasks, overview, ({ text }) => (0, labels_js_1.namesOf)(text)), ...sections.flatMap(nearBoxesIn)];
    const named = lines
        .filter(({ line }) => !taken.has(line))
        .sort((a, b) => a.line - b.line)
        .map(({ text, line }) => `line ${line + 1}, "${(0, text_js_1.oneLine)(text, 40)}"`);
    if (named.length === 0)
        return undefined;
    return `Not read as tasks: ${(0, text_js_1.firstFew)(named, 5).join('; ')}. If they are work to do, give each a box: - [ ] what to do`;
}
function nearBoxesIn({ text, prose, groups }) {
    if ((0, wording_js_1.isLegend)(text))
        return [];
    return [...prose, ...groups.flat().flatMap((box) => box.prose)].filter((line) => LIKE_A_BOX.test(line.text));
}
