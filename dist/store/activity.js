"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.recordSpans = recordSpans;
exports.asSpan = asSpan;
exports.readSpans = readSpans;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const files_js_1 = require("../base/files.js");
const job_js_1 = require("../base/job.js");
const json_lines_js_1 = require("../base/json-lines.js");
const private_folder_js_1 = require("../base/private-folder.js");
const process_js_1 = require("../base/process.js");
const PULSE_MS = 1000;
const CLOCK_LAG_MS = 10;
const marks = new Set();
let count = 0;
const readSoFar = new Map();
function recordSpans(place, spans) {
    if (!(0, node_fs_1.existsSync)((0, private_folder_js_1.privateFolderOf)(place).dir))
        return;
    const lines = spans.map((span) => (span.to === undefined ? { ...span, watcher: process.pid } : span));
    (0, files_js_1.appendLines)(fileOf(place), lines.map((line) => JSON.stringify(line)));
    if (lines.some(({ watcher }) => watcher))
        keepMarking(markOf(place, process.pid));
}
async function asSpan(place, kind, work, since = Date.now()) {
    const span = { id: `${process.pid}-${since}-${count++}`, kind, from: since - CLOCK_LAG_MS };
    recordSpans(place, [span]);
    try {
        return await work();
    }
    finally {
        recordSpans(place, [{ ...span, to: Date.now() }]);
    }
}
function readSpans(place) {
    return [...linesIn(fileOf(place)).values()].map((line) => {
        if (!line.watcher || (0, process_js_1.isAlive)({ pid: line.watcher }))
            return line;
        return { ...line, to: (0, node_fs_1.statSync)(markOf(place, line.watcher), { throwIfNoEntry: false })?.mtimeMs ?? line.from };
    });
}
function linesIn(file) {
    const { lines, offset } = readSoFar.get(file) ?? { lines: new Map(), offset: 0 };
    const end = (0, json_lines_js_1.readNewRecords)(file, offset, ['"from"'], (line) => lines.set(line.id, line));
    readSoFar.set(file, { lines, offset: end });
    return lines;
}
function keepMarking(mark) {
    if (marks.has(mark))
        return;
    marks.add(mark);
    (0, node_fs_1.writeFileSync)(mark, '');
    (0, job_js_1.touchAfterKill)(mark);
    const pulse = () => (0, node_fs_1.existsSync)(mark) && (0, node_fs_1.utimesSync)(mark, new Date(), new Date());
    setInterval(pulse, PULSE_MS).unref();
}
const fileOf = (place) => (0, node_path_1.join)((0, private_folder_js_1.workerFolderOf)(place), 'activity.jsonl');
const markOf = (place, pid) => (0, node_path_1.join)((0, private_folder_js_1.privateFolderOf)(place).dir, `alive-${pid}`);
