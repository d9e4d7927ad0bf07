"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.describeUnkept = void 0;
exports.unkeptIn = unkeptIn;
const node_path_1 = require("node:path");
const locate_js_1 = require("../base/locate.js");
const text_js_1 = require("../base/text.js");
const branch_js_1 = require("../git/branch.js");
const changed_files_js_1 = require("../git/changed-files.js");
const manifest_js_1 = require("../git/manifest.js");
const paths_js_1 = require("../git/paths.js");
const run_js_1 = require("../git/run.js");
const shadow_js_1 = require("../git/shadow.js");
const trees_js_1 = require("../git/trees.js");
const ignored_files_js_1 = require("./ignored-files.js");
const whose_js_1 = require("./whose.js");
async function unkeptIn(loop, files) {
    const shadow = (0, shadow_js_1.shadowOf)(loop);
    const { ignored, leftOut } = (0, manifest_js_1.manifestOf)(shadow, files.tree);
    const authors = new whose_js_1.Authors(loop);
    const named = authors.namedSince(0);
    const made = (path, why) => ({
        path,
        why,
        isAgents: named.has(path) || authors.ranTool(authors.timeOf(path)),
    });
    const isIgnored = (0, paths_js_1.within)(ignored);
    const byHand = (0, ignored_files_js_1.handMadeIn)(shadow.cwd, ignored).filter((path) => !authors.ranCheckOrSetup(authors.timeOf(path)));
    const written = [...named].filter((path) => isIgnored(path) && (0, paths_js_1.statOf)(shadow.cwd, path) && !isInPackages(path));
    const unkept = [...new Set([...byHand, ...written])].map((path) => made(path, 'ignored by git'));
    if (!shadow.repository || leftOut.length === 0)
        return unkept;
    const uncommitted = new Set(await (0, run_js_1.uncommittedIn)(shadow.cwd));
    const atStart = await (0, trees_js_1.entriesOf)(shadow, loop.work.base?.head ?? null);
    for (const [listed, omission] of leftOut) {
        const path = listed.replace(/\/$/, '');
        if (omission === 'large' && uncommitted.has(path) && !authors.ranCheckOrSetup(authors.timeOf(path))) {
            unkept.push(made(path, 'over 10 MB'));
        }
        if (omission !== 'repository')
            continue;
        const recorded = atStart.get(path)?.blob;
        const times = await timesOfOwnWork(shadow, (0, node_path_1.join)(shadow.cwd, (0, run_js_1.readable)(path)), recorded);
        if (times.every((time) => authors.ranCheckOrSetup(time)))
            continue;
        const why = recorded ? 'changes in a submodule' : 'a repository of its own';
        unkept.push({ path, why, isAgents: times.some((time) => authors.ranTool(time)) });
    }
    return unkept;
}
const describeUnkept = (unkept) => (0, text_js_1.firstFew)(unkept.map(({ path, why }) => `${(0, run_js_1.readable)(path)} (${why})`), 10).join(', ');
exports.describeUnkept = describeUnkept;
async function timesOfOwnWork(shadow, top, recorded) {
    const edited = (await (0, changed_files_js_1.changedInNested)(shadow, top)).map((path) => ((0, paths_js_1.statOf)(top, path) ?? (0, paths_js_1.statOf)(top, node_path_1.posix.dirname(path)))?.ctimeMs);
    if (!(await (0, branch_js_1.hasUnpushedCommits)(top, recorded)))
        return edited;
    return [...edited, (0, paths_js_1.statOf)((0, locate_js_1.repositoryOf)(top)?.gitDir ?? top, 'logs/HEAD')?.ctimeMs];
}
const isInPackages = (path) => /(?:^|\/)(?:node_modules|\.?venv|\.claude)\//.test(path);
