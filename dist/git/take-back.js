"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.canTakeBack = canTakeBack;
exports.takeBackCommits = takeBackCommits;
const branch_js_1 = require("./branch.js");
const checkpoints_js_1 = require("./checkpoints.js");
const persons_index_js_1 = require("./persons-index.js");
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
async function takeBackCommits(place, name, { from, to }, isAgents) {
    const shadow = (0, shadow_js_1.shadowOf)(place);
    const { cwd } = shadow;
    if ((await (0, refs_js_1.headOf)(cwd)) === from) {
        await (0, checkpoints_js_1.bundleCommits)(place, name, ['HEAD', `^${to}`]);
        await (0, run_js_1.tryGit)(['update-ref', '-m', 'ralph: set aside', 'HEAD', to, from], { cwd });
    }
    if ((await (0, refs_js_1.headOf)(cwd)) === to)
        await (0, persons_index_js_1.followCommits)(shadow, from, to, isAgents);
}
