"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.readReportFiles = readReportFiles;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const locate_js_1 = require("../base/locate.js");
const read_output_js_1 = require("./read-output.js");
const report_js_1 = require("./report.js");
const USUAL_FOLDERS = [
    '.',
    'target/surefire-reports',
    'build/test-results/test',
    'test-results',
    'test-reports',
    'reports',
];
async function readReportFiles(command, folder, since) {
    const named = command.split(/[\s='"]+/);
    const usual = USUAL_FOLDERS.flatMap((each) => (0, locate_js_1.namesIn)((0, node_path_1.join)(folder, each)).map((name) => (0, node_path_1.join)(each, name)));
    const files = [...named, ...usual].filter((path) => path.endsWith('.xml')).map((path) => (0, node_path_1.resolve)(folder, path));
    const reports = [];
    for (const file of new Set(files)) {
        const stat = (0, node_fs_1.statSync)(file, { throwIfNoEntry: false });
        const report = stat?.isFile() && stat.mtimeMs >= since && (await (0, read_output_js_1.readOutput)(file, folder));
        if (report)
            reports.push(report);
    }
    return (0, report_js_1.mergeReports)(reports);
}
