"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.readReportFiles = readReportFiles;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const globs_js_1 = require("../base/globs.js");
const locate_js_1 = require("../base/locate.js");
const log_lines_js_1 = require("./log-lines.js");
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
const IN_MODULES = ['target/surefire-reports/*.xml', 'build/test-results/*/*.xml'];
const IN_MODULE = /^(.*)[\\/](?:target[\\/]surefire-reports|build[\\/]test-results[\\/]([^\\/]+))[\\/][^\\/]+$/;
const JAVA_BUILD = /gradle|mvn|^pom\.xml$/;
async function readReportFiles(command, folder, since, { log, start }) {
    const isJava = [command, ...(0, locate_js_1.namesIn)(folder)].some((text) => JAVA_BUILD.test(text));
    const files = [...usualFiles(command, folder), ...(isJava ? await (0, globs_js_1.findBuildFiles)(folder, IN_MODULES) : [])];
    const isReused = isJava ? await reuseIn({ command, folder, log, start }) : () => false;
    const reports = [];
    for (const file of new Set(files.map((path) => (0, node_path_1.resolve)(folder, path)))) {
        const stat = (0, node_fs_1.statSync)(file, { throwIfNoEntry: false });
        if (!stat?.isFile())
            continue;
        const [, module = folder, task] = IN_MODULE.exec(file) ?? [];
        const holds = stat.mtimeMs >= since || (task && isReused({ module, task, writtenAt: stat.mtimeMs }));
        const report = holds && (await (0, read_output_js_1.readOutput)(file, folder));
        if (report)
            reports.push((0, report_js_1.ownedBy)((0, node_path_1.relative)(folder, module), report));
    }
    return (0, report_js_1.mergeReports)(reports);
}
function usualFiles(command, folder) {
    const named = command.split(/[\s='"]+/);
    const usual = USUAL_FOLDERS.flatMap((each) => (0, locate_js_1.namesIn)((0, node_path_1.join)(folder, each)).map((name) => (0, node_path_1.join)(each, name)));
    return [...named, ...usual].filter((path) => path.endsWith('.xml'));
}
const REUSED = /^> Task (?:.*:)?([^:\s]*):([^:\s]+) (?:UP-TO-DATE|FROM-CACHE)$/;
const ASKS_FOR_TESTS = /gradle.*[\s:](?:\w*[tT]est|check|build)\b/;
const BUILD_SCRIPTS = ['build.gradle', 'build.gradle.kts'];
const SETTINGS = ['settings.gradle', 'settings.gradle.kts'];
async function reuseIn({ command, folder, log, start }) {
    const reused = [];
    let namesTasks = false;
    for await (const lines of (0, node_fs_1.existsSync)(log) ? (0, log_lines_js_1.linesOf)(log, start) : []) {
        for (const line of lines) {
            namesTasks ||= /^(?:> Task :|FAILURE: |BUILD )/.test(line);
            const [, project = '', task] = REUSED.exec(line) ?? [];
            if (task)
                reused.push({ project, task });
        }
    }
    if (!namesTasks)
        return (report) => ASKS_FOR_TESTS.test(command) && isNewerThanScripts(report, folder);
    const isFolderOf = (project, module) => project
        ? project.endsWith((0, node_path_1.basename)(module))
        : module === folder || SETTINGS.some((name) => (0, node_fs_1.existsSync)((0, node_path_1.join)(module, name)));
    return ({ module, task }) => reused.some((each) => each.task === task && isFolderOf(each.project, module));
}
function isNewerThanScripts({ module, writtenAt }, folder) {
    const scripts = [folder, module].flatMap((each) => [...BUILD_SCRIPTS, ...SETTINGS].map((name) => (0, node_path_1.join)(each, name)));
    const times = scripts.flatMap((file) => (0, node_fs_1.statSync)(file, { throwIfNoEntry: false })?.mtimeMs ?? []);
    return times.length > 0 && times.every((time) => time <= writtenAt);
}
