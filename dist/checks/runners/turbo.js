"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.TurboTasks = exports.TURBO_START = void 0;
const node_path_1 = require("node:path");
const globs_js_1 = require("../../base/globs.js");
const manifest_js_1 = require("../manifest.js");
exports.TURBO_START = /^cache (?:miss|hit|bypass)\b/;
class TurboTasks {
    started = new Set();
    printed = new Set();
    packages = [];
    scripts = [];
    allPassed = false;
    read(task, line) {
        if (exports.TURBO_START.test(line))
            this.started.add(task);
        else if (this.started.has(task) && !/^(?:::|\s*(?:Tasks|Cached|Time):)/.test(line))
            this.printed.add(task);
        this.packages = /^ *• Packages in scope: (.*)/.exec(line)?.[1]?.split(', ') ?? this.packages;
        this.scripts = /^ *• Running (.*?)(?: in \d+ packages?)?$/.exec(line)?.[1]?.split(', ') ?? this.scripts;
        this.allPassed ||= /^ Tasks: +(\d+) successful, \1 total$/.test(line);
    }
    async unprintedLogs(folder) {
        const silent = this.tasksOfRun().filter((task) => !this.printed.has(task));
        if (silent.length === 0)
            return [];
        const logs = await (0, globs_js_1.findBuildFiles)(folder, ['.turbo/turbo-*.log']);
        return logs.flatMap((log) => {
            const script = (0, node_path_1.basename)(log, '.log').slice('turbo-'.length).replaceAll('$colon$', ':');
            const manifest = (0, manifest_js_1.manifestIn)((0, node_path_1.dirname)((0, node_path_1.dirname)(log)));
            const task = this.packages.length > 0 ? `${manifest?.name}:${script}` : script;
            return manifest?.scripts?.[script] && silent.includes(task) ? [{ task, log }] : [];
        });
    }
    tasksOfRun() {
        if (this.started.has(undefined))
            return [];
        if (!this.allPassed)
            return [...this.started];
        const inPackages = this.packages.flatMap((name) => this.scripts.map((script) => `${name}:${script}`));
        return [...this.started, ...(this.packages.length > 0 ? inPackages : this.scripts)];
    }
}
exports.TurboTasks = TurboTasks;
