"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.reuseIn = reuseIn;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const log_lines_js_1 = require("../log-lines.js");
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
