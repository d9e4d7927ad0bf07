"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.work = void 0;
const locate_js_1 = require("../../base/locate.js");
const process_js_1 = require("../../base/process.js");
const text_js_1 = require("../../base/text.js");
const run_js_1 = require("../../checks/run.js");
const site_js_1 = require("../../checks/site.js");
const branch_js_1 = require("../../git/branch.js");
const manifest_js_1 = require("../../git/manifest.js");
const refs_js_1 = require("../../git/refs.js");
const shadow_js_1 = require("../../git/shadow.js");
const claims_js_1 = require("../../loop/claims.js");
const loop_js_1 = require("../../loop/loop.js");
const restore_point_js_1 = require("../../loop/restore-point.js");
const transitions_js_1 = require("../../loop/transitions.js");
const values_js_1 = require("../../loop/values.js");
const look_js_1 = require("../../steps/look.js");
const rewind_js_1 = require("../../steps/rewind.js");
const catalogue_js_1 = require("../../store/catalogue.js");
const driven_js_1 = require("../../store/driven.js");
const decide_js_1 = require("../decide.js");
const compare_js_1 = require("./compare.js");
const decide_js_2 = require("./decide.js");
const gate_js_1 = require("./gate.js");
const prepare_js_1 = require("./prepare.js");
const state_js_1 = require("./state.js");
const words_js_1 = require("./words.js");
exports.work = {
    options: ['minimize', 'maximize'],
    prepare: prepare_js_1.prepare,
    gates: [{ ...gate_js_1.gate, name: 'score' }],
    claim,
    stateOf: ({ loop }) => loop,
    decide: decide_js_2.decide,
    isJudgedAtLimit: true,
    isClaimDue: (loop) => (0, decide_js_2.endOf)(loop) !== undefined,
    abandoned,
    keptName: state_js_1.BEST,
    withKept: withBest,
    afterMove: rebuild,
    isJudgedAtResume: async (loop) => loop.phase === 'between' && (await isAtBest(loop)),
    restorePointAt,
    afterRewind,
};
async function claim(context) {
    const files = await context.snapshot();
    if (!files)
        throw new Error('the files could not be compared with the best ones');
    if (files.tree !== context.loop.work.good?.tree || (0, state_js_1.pendingOf)(context.loop)?.tree === files.tree)
        return { kind: 'try' };
    if ((0, state_js_1.isBestStale)(context.loop))
        await (0, compare_js_1.measureBestAgain)(context);
    if (!(0, state_js_1.isJudged)(context.loop)) {
        const changes = state_js_1.scoreState.set(context.loop, (0, state_js_1.afterTry)(context.loop, 'idle', ''));
        context.remember({ ...changes, messages: { feedback: ['Your last iteration changed nothing.'] } });
    }
    const reason = (0, decide_js_2.endOf)(context.loop);
    if (!reason)
        return (0, decide_js_1.nothing)(...context.loop.messages.feedback);
    const score = (0, state_js_1.scoreOf)(context.loop);
    const best = (0, words_js_1.figure)(score, score.best.value);
    const detail = reason === 'target' ? `${best} reaches the target` : `${best} is the best score`;
    return { kind: 'whole', detail, reason, sections: [(0, text_js_1.quoted)((0, words_js_1.resultLine)(score))] };
}
function withBest(loop, files) {
    const gain = (0, state_js_1.pendingOf)(loop);
    const { value, runs, tree, iteration } = gain;
    const head = files?.head;
    const why = (0, words_js_1.comparison)((0, state_js_1.scoreOf)(loop), gain);
    const best = { value, runs, tree, iteration, head };
    const kept = (0, loop_js_1.update)(loop, state_js_1.scoreState.set(loop, { ...(0, state_js_1.afterTry)(loop, 'kept', why, head), best }));
    return (0, transitions_js_1.withNotices)(kept, [`Kept iteration ${iteration}: ${why}.`]);
}
async function abandoned(loop) {
    const isCutOff = loop.reason === 'bypassed' || loop.status === 'cancelled';
    const isAtWork = ({ status, folder }) => status === 'running' && (0, locate_js_1.treeOf)(folder) === (0, locate_js_1.treeOf)(loop.folder);
    if (!isCutOff || loop.removed_folder || (0, catalogue_js_1.openLoops)(loop.folder).some(isAtWork) || (await isAtBest(loop)))
        return undefined;
    const changes = state_js_1.scoreState.set(loop, (0, state_js_1.afterTry)(loop, 'failed', 'the loop was stopped before it was judged'));
    return { notice: 'The last try was not judged, so the best files are back.', changes };
}
const isAtBest = async (loop) => (await (0, look_js_1.peekAt)(loop))?.tree === loop.work.good?.tree;
function restorePointAt(loop, point, name, tree) {
    const { best, tries } = (0, state_js_1.scoreOf)(loop);
    const origin = name === state_js_1.BEST ? best : tries.findLast(({ iteration }) => iteration <= (0, restore_point_js_1.iterationIn)(name));
    const head = origin?.head ?? loop.work.base?.head;
    if (tree === best.tree)
        return { ...point, good: undefined, head };
    return { ...point, good: undefined, head, proof: undefined, stop: undefined };
}
async function afterRewind(loop, { point: { head: earlier } }) {
    const isOnBranch = (0, refs_js_1.checkedOut)(loop.folder) === loop.work.good?.branch;
    const head = (0, claims_js_1.commitsWork)(loop) && isOnBranch ? await (0, refs_js_1.headOf)(loop.folder) : null;
    if (!head || !earlier || !(await (0, branch_js_1.contains)(loop.folder, head, earlier)))
        return { leftOut: [] };
    const message = `Go back to the files of ${earlier.slice(0, 7)}\n\nRalph loop ${loop.id}, rewound.\n`;
    return { commit: await (0, rewind_js_1.commitTree)(loop, head, await (0, branch_js_1.treeOfCommit)(loop.folder, earlier), message), leftOut: [] };
}
async function rebuild(loop, { from }) {
    if (loop.status === 'running' && !(0, decide_js_2.endOf)(loop))
        return;
    const ignored = (0, manifest_js_1.manifestOf)((0, shadow_js_1.shadowOf)(loop), from).ignored.filter((path) => !/\.claude\/|(?:^|\/)\.env/.test(path));
    if (ignored.length === 0)
        return;
    if (loop.status === 'cancelled') {
        const notice = 'Files that git ignores, such as build output, may still be those of the last try. Build again.';
        (0, driven_js_1.whileOwning)(loop, (now) => (0, transitions_js_1.withNotices)(now, [notice]));
        return;
    }
    const timeout = (0, values_js_1.milliseconds)(loop.settings.verify_timeout);
    await (0, process_js_1.catchingShutdown)(async (signal) => {
        for (const check of [...loop.settings.verify, { run: (0, state_js_1.scoreOf)(loop).command }]) {
            await (0, run_js_1.runUnrecorded)(check, (0, site_js_1.siteOf)(loop), { timeout, signal });
        }
    });
}
