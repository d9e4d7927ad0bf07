"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.commitsRefOf = void 0;
exports.canTakeBack = canTakeBack;
exports.takeBackCommits = takeBackCommits;
exports.unstageRestored = unstageRestored;
const branch_js_1 = require("./branch.js");
const checkpoints_js_1 = require("./checkpoints.js");
const commit_files_js_1 = require("./commit-files.js");
const diff_js_1 = require("./diff.js");
const refs_js_1 = require("./refs.js");
const run_js_1 = require("./run.js");
const shadow_js_1 = require("./shadow.js");
async function canTakeBack(cwd, base, tip) {
    if (!(await (0, branch_js_1.contains)(cwd, tip, base)))
        return false;
    const [first = tip] = (await (0, run_js_1.git)(['rev-list', '--reverse', `${base}..${tip}`], { cwd })).split('\n');
    const holders = await (0, run_js_1.git)(['for-each-ref', '--format=%(refname)', '--contains', first, 'refs/heads', 'refs/remotes', 'refs/tags'], { cwd });
    return holders.split('\n').every((ref) => ref === '' || ref === (0, refs_js_1.checkedOut)(cwd));
}
async function takeBackCommits(place, name, { from, to }) {
    const { cwd } = (0, shadow_js_1.shadowOf)(place);
    await (0, run_js_1.git)([...shadow_js_1.NO_HOOKS, 'update-ref', (0, exports.commitsRefOf)(place, name), from], { cwd });
    if ((await (0, refs_js_1.headOf)(cwd)) === from)
        await (0, run_js_1.git)([...shadow_js_1.NO_HOOKS, 'update-ref', '-m', 'ralph: set aside', 'HEAD', to, from], { cwd });
    await (0, commit_files_js_1.unstage)(cwd, await (0, run_js_1.gitFields)(['diff-tree', '-r', '-z', '--name-only', '--no-renames', from, to], { cwd }));
}
const commitsRefOf = (place, name) => (0, checkpoints_js_1.refOf)(place, `${name}-commits`);
exports.commitsRefOf = commitsRefOf;
async function unstageRestored(place, { from, to }) {
    const shadow = (0, shadow_js_1.shadowOf)(place);
    if (!shadow.repository)
        return;
    const staged = new Set(await (0, run_js_1.gitFields)(['ls-files', '-z', '--stage'], { cwd: shadow.cwd }));
    const restored = await (0, diff_js_1.changesBetween)(shadow, from, to, false);
    const stale = restored.filter(({ oldMode, oldBlob, path }) => staged.has(`${oldMode} ${oldBlob} 0\t${path}`));
    await (0, commit_files_js_1.unstage)(shadow.cwd, stale.map(({ path }) => path));
}
