"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.isWork = void 0;
exports.checksTheWhole = checksTheWhole;
const labels_js_1 = require("./labels.js");
const outline_js_1 = require("./outline.js");
const wording_js_1 = require("./wording.js");
const isWork = (task) => !checksTheWhole(task) && task.items.some(({ optional }) => !optional);
exports.isWork = isWork;
function checksTheWhole({ section }) {
    const lineage = (0, outline_js_1.lineageOf)(section).filter(({ level }) => level > 1);
    if (lineage.some(({ text }) => (0, labels_js_1.labelOf)(text)?.kind === 'task' && !(0, wording_js_1.isLastCheck)(text)))
        return false;
    const outermost = lineage.findLast(({ text }) => (0, labels_js_1.labelOf)(text) || (0, wording_js_1.isLastCheck)(text));
    return outermost !== undefined && (0, wording_js_1.isLastCheck)(outermost.text);
}
