"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.byUrgency = exports.itemsOf = exports.isOpenTask = exports.isDone = exports.decidingItems = void 0;
exports.pairUp = pairUp;
exports.unpaired = unpaired;
const text_js_1 = require("../base/text.js");
const decidingItems = ({ items, required }) => required ? items.filter(({ optional }) => !optional) : items;
exports.decidingItems = decidingItems;
const isDone = (task) => (0, exports.decidingItems)(task).every(({ done }) => done);
exports.isDone = isDone;
const isOpenTask = (task) => task.required && !(0, exports.isDone)(task);
exports.isOpenTask = isOpenTask;
const itemsOf = ({ tasks }) => tasks.flatMap(({ items }) => items).filter(({ done, optional }) => done || !optional);
exports.itemsOf = itemsOf;
const byUrgency = (a, b) => Number(a.lastCheck) - Number(b.lastCheck) || a.priority - b.priority;
exports.byUrgency = byUrgency;
function pairUp(earlier, later) {
    const waiting = new Map();
    for (const [index, text] of [...earlier.entries()].reverse()) {
        const key = keyOf(text);
        const indexes = waiting.get(key) ?? [];
        indexes.push(index);
        waiting.set(key, indexes);
    }
    const takeLongestStart = (text) => {
        const key = keyOf(text).slice(0, 1000);
        const starts = [...key.matchAll(/ /g)].map(({ index }) => key.slice(0, index));
        return waiting.get(starts.findLast((start) => waiting.get(start)?.length) ?? '')?.pop();
    };
    const exact = later.map((text) => waiting.get(keyOf(text))?.pop());
    return later.map((text, index) => exact[index] ?? takeLongestStart(text));
}
function unpaired(earlier, later) {
    const pairs = pairUp(earlier, later);
    const paired = new Set(pairs);
    return {
        gone: earlier.filter((_, index) => !paired.has(index)),
        added: later.filter((_, index) => pairs[index] === undefined),
    };
}
const keyOf = (text) => (0, text_js_1.collapse)(text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, ' ')) || text;
