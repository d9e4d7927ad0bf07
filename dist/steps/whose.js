"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Authors = void 0;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const paths_js_1 = require("../git/paths.js");
const run_js_1 = require("../git/run.js");
const shadow_js_1 = require("../git/shadow.js");
const activity_js_1 = require("../loop/activity.js");
const activity_js_2 = require("../store/activity.js");
const ignored_files_js_1 = require("./ignored-files.js");
const COMPLETES_WORK = /(?:^|\/)(?:__snapshots__|snapshots|[^/]+-snapshots)\/|\.(?:snap|snapshot|ambr)$|[.-]lock(?:b|\.json|\.yaml)?$|(?:^|\/)go\.sum$/;
class Authors {
    loop;
    spans;
    shadow;
    constructor(loop) {
        this.loop = loop;
        this.spans = (0, activity_js_2.readSpans)(loop);
        this.shadow = (0, shadow_js_1.shadowOf)(loop);
    }
    async personsAmong(changes, tasksFiles) {
        const wasIgnored = (0, ignored_files_js_1.ignoredAtStart)(this.loop);
        const agents = this.agentsAmong(changes, this.loop.work.sorted?.at ?? 0);
        const others = changes.filter((change) => !agents.has(change));
        const byCheck = new Set(others.filter(({ path }) => (0, activity_js_1.ranAt)(this.spans, 'check', this.timeOf(path))));
        const ofTask = new Set(byCheck.size > 0 ? await tasksFiles() : []);
        const persons = others.filter((change) => byCheck.has(change) ? !ofTask.has(change.path) && !completesWork(change.path) : !this.loop.worker);
        return [...new Set([...persons, ...changes.filter(({ path }) => wasIgnored(path))])];
    }
    agentsAmong(changes, since) {
        const named = this.namedSince(since);
        const byTime = ({ path }) => named.has(path) || this.ranTool(this.timeOf(path));
        const mayHaveDeleted = this.spans.some(({ kind, files, to = Infinity }) => kind === 'tool' && !files && to >= since);
        const added = changes.filter(({ status, path }) => status === 'A' && (this.timeOf(path) ?? 0) >= since);
        const renamed = new Map(added.map((change) => [change.blob, change]));
        const hasDeleted = (change) => {
            const rename = renamed.get(change.oldBlob);
            return named.has(change.path) || (mayHaveDeleted && byTime(change) && (!rename || byTime(rename)));
        };
        const deletions = changes.filter((change) => change.status === 'D' && hasDeleted(change));
        const moved = new Set(deletions.map(({ oldBlob }) => oldBlob));
        const hasWritten = (change) => byTime(change) || (change.status === 'A' && moved.has(change.blob));
        return new Set([...deletions, ...changes.filter((change) => change.status !== 'D' && hasWritten(change))]);
    }
    timeOf(path) {
        for (const each of [path, ...(0, paths_js_1.parentsOf)(path).reverse(), '']) {
            const stat = (0, paths_js_1.statOf)(this.shadow.cwd, each);
            if (stat)
                return stat.ctimeMs;
        }
        return undefined;
    }
    ranTool(time) {
        return (0, activity_js_1.ranAt)(this.spans, 'tool', time);
    }
    ranCheckOrSetup(time) {
        return (0, activity_js_1.ranAt)(this.spans, 'check', time) || (0, activity_js_1.ranAt)(this.spans, 'setup', time);
    }
    namedSince(time) {
        const files = this.spans.flatMap(({ to = Infinity, files = [] }) => (to >= time ? files : []));
        const paths = files.map((file) => (0, node_path_1.resolve)(this.loop.folder, file));
        const real = paths.map((path) => ((0, node_fs_1.existsSync)(path) ? (0, node_fs_1.realpathSync)(path) : path));
        return new Set(real.map((path) => (0, run_js_1.rawPath)((0, node_path_1.relative)(this.shadow.cwd, path).replaceAll(node_path_1.sep, '/'))));
    }
    hasStored = (object) => {
        const file = `objects/${object.slice(0, 2)}/${object.slice(2)}`;
        return this.ranTool((0, paths_js_1.statOf)(this.shadow.repository?.commonDir ?? '', file)?.ctimeMs);
    };
    hasMovedBranch() {
        return this.ranTool((0, paths_js_1.statOf)(this.shadow.repository?.gitDir ?? '', 'logs/HEAD')?.ctimeMs);
    }
    hasSwitched() {
        return this.ranTool((0, paths_js_1.statOf)(this.shadow.repository?.gitDir ?? '', 'HEAD')?.ctimeMs);
    }
}
exports.Authors = Authors;
const completesWork = (path) => COMPLETES_WORK.test(path);
