"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.markTask = markTask;
exports.markTaskInFile = markTaskInFile;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const errors_js_1 = require("../base/errors.js");
const files_js_1 = require("../base/files.js");
const plan_js_1 = require("../loop/plan.js");
const assemble_js_1 = require("./assemble.js");
const list_js_1 = require("./list.js");
const read_js_1 = require("./read.js");
function markTask(source, file, id, marking) {
    return editsFor(source, file, id, marking).reduceRight((result, { start, end, text }) => result.slice(0, start) + text + result.slice(end), source);
}
function markTaskInFile(folder, file, id, marking) {
    (0, read_js_1.readPlan)(folder, file);
    const path = (0, node_fs_1.realpathSync)((0, node_path_1.resolve)(folder, file));
    const bytes = (0, node_fs_1.readFileSync)(path);
    const source = (0, files_js_1.decode)(bytes);
    const edits = editsFor(source, (0, node_path_1.resolve)(folder, file), id, marking);
    if (edits.length === 0)
        return false;
    const encode = encoderOf(bytes, source);
    const byteAt = (offset) => bytes.length - encode(source.slice(offset)).length;
    const edited = edits.reduceRight((result, { start, end, text }) => Buffer.concat([result.subarray(0, byteAt(start)), encode(text), result.subarray(byteAt(end))]), bytes);
    const { mode } = (0, node_fs_1.statSync)(path);
    (0, files_js_1.writeAtomically)(path, edited);
    (0, node_fs_1.chmodSync)(path, mode);
    return true;
}
function editsFor(source, file, id, marking) {
    const { drafts } = (0, list_js_1.formatOf)(file).read(source, file);
    const tasks = (0, assemble_js_1.assemble)(drafts);
    const index = tasks.findIndex((task) => task.id === id);
    const task = tasks[index];
    if (!task)
        throw new errors_js_1.Refusal(`The plan ${file} has no task ${id}. Check the id.`);
    const mark = drafts[index]?.mark;
    if (!mark)
        return [];
    if (typeof marking !== 'boolean' && mark.reset)
        return inOrder(mark.reset(keptItems(task, marking.keep)));
    const done = marking === true;
    return (0, plan_js_1.isDone)(task) === done ? [] : inOrder(mark.edits(done));
}
const inOrder = (edits) => edits.sort((a, b) => a.start - b.start);
function keptItems(task, texts) {
    const pairs = (0, plan_js_1.pairUp)(texts, task.items.map(({ text }) => text));
    const kept = new Set(pairs.flatMap((pair, index) => (pair === undefined ? [] : index)));
    const staysDone = (0, plan_js_1.decidingItems)(task).every((item) => kept.has(task.items.indexOf(item)));
    return staysDone ? new Set() : kept;
}
const UNICODE_ENCODERS = [
    (text) => Buffer.from(text),
    (text) => Buffer.from(text, 'utf16le'),
    (text) => Buffer.from(text, 'utf16le').swap16(),
];
function encoderOf(bytes, source) {
    return UNICODE_ENCODERS.find((encode) => {
        const encoded = encode(source);
        return bytes.subarray(-encoded.length).equals(encoded);
    });
}
