"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.CommitFilter = void 0;
exports.unpublishable = unpublishable;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const secrets_js_1 = require("../base/secrets.js");
const text_js_1 = require("../base/text.js");
const branch_js_1 = require("../git/branch.js");
const diff_js_1 = require("../git/diff.js");
const paths_js_1 = require("../git/paths.js");
const run_js_1 = require("../git/run.js");
const shadow_js_1 = require("../git/shadow.js");
const trees_js_1 = require("../git/trees.js");
const ignored_files_js_1 = require("./ignored-files.js");
const PACKAGES = /^(?:.*?\/)??(?:node_modules|__pycache__|\.pnpm-store)\//;
const LOCAL_ENV = /^\.env(?:\.(?:.+\.)?local)?$/;
const LARGEST_SEARCHED = 10 * 2 ** 20;
class CommitFilter {
    loop;
    leftOut = new Map();
    top;
    wasIgnored;
    constructor(loop) {
        this.loop = loop;
        this.top = (0, shadow_js_1.shadowOf)(loop).cwd;
        this.wasIgnored = (0, ignored_files_js_1.ignoredAtStart)(loop);
    }
    staysOut = async (path) => {
        const found = await this.objectionTo(path);
        if (found)
            this.leftOut.set(found.name, found);
        return found !== undefined;
    };
    get notices() {
        const names = [...this.leftOut.values()].map(({ name, why }) => `${name} (${why})`);
        return names.length > 0 ? [`Left out of the commit: ${(0, text_js_1.firstFew)(names, 10).join(', ')}`] : [];
    }
    async objectionTo(path, content) {
        const name = (0, run_js_1.readable)(path);
        const packages = this.packagesAround(path);
        if (packages)
            return { name: (0, run_js_1.readable)(packages), why: 'installed packages' };
        if (this.wasIgnored(path))
            return { name, why: 'ignored at the start' };
        const isSecret = LOCAL_ENV.test(node_path_1.posix.basename(name)) || (await this.holdsSecret(path, content));
        return isSecret ? { name, why: 'a secret' } : undefined;
    }
    async holdsSecret(path, content) {
        return (await newSecretIn(this.loop, content ?? this.read(path))) !== undefined;
    }
    packagesAround(path) {
        const folder = PACKAGES.exec(path)?.[0];
        if (folder)
            return /fixture|testdata/.test(folder) && folder.endsWith('node_modules/') ? undefined : folder;
        const environment = (0, paths_js_1.parentsOf)(path).find((parent) => (0, paths_js_1.statOf)(this.top, `${parent}/pyvenv.cfg`));
        return environment && `${environment}/`;
    }
    read(path) {
        const stat = (0, paths_js_1.statOf)(this.top, path);
        return stat?.isFile() && stat.size <= LARGEST_SEARCHED ? (0, node_fs_1.readFileSync)((0, paths_js_1.onDisk)(this.top, path)) : '';
    }
}
exports.CommitFilter = CommitFilter;
async function newSecretIn(loop, content) {
    const head = loop.work.base?.head;
    for (const { name, value } of (0, secrets_js_1.secretsIn)(content)) {
        if (!head || !(await (0, trees_js_1.treeMentions)((0, shadow_js_1.shadowOf)(loop), head, value)))
            return name;
    }
    return undefined;
}
async function unpublishable(loop, commit) {
    const shadow = (0, shadow_js_1.shadowOf)(loop);
    const filter = new CommitFilter(loop);
    const atStart = await (0, trees_js_1.entriesOf)(shadow, loop.work.base?.head ?? null);
    const found = [];
    for (const { path, blob } of await (0, branch_js_1.unpushedFiles)(shadow.cwd, commit)) {
        const content = (await (0, diff_js_1.readBlobs)(shadow, [blob])).get(blob);
        const objection = atStart.has(path) ? undefined : await filter.objectionTo(path, content);
        if (objection)
            found.push(objection);
        else if (await filter.holdsSecret(path, content))
            found.push({ name: (0, run_js_1.readable)(path), why: 'a secret' });
        if (found.length === 20)
            break;
    }
    return [...new Map(found.map((each) => [each.name, each])).values()];
}
