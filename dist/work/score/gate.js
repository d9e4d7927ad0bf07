"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.gate = void 0;
const globs_js_1 = require("../../base/globs.js");
const text_js_1 = require("../../base/text.js");
const test_files_js_1 = require("../../checks/test-files.js");
const changes_js_1 = require("../../guard/changes.js");
const examine_js_1 = require("../../guard/examine.js");
const finding_js_1 = require("../../guard/finding.js");
const lines_js_1 = require("../../guard/rules/lines.js");
const gate_js_1 = require("../../loop/gate.js");
const compare_js_1 = require("./compare.js");
const held_js_1 = require("./held.js");
const state_js_1 = require("./state.js");
const words_js_1 = require("./words.js");
exports.gate = { when: ['try'], slow: true, rules, judge };
async function judge(context) {
    const files = (await context.snapshot());
    const earlier = (0, state_js_1.pendingOf)(context.loop);
    if (earlier?.isGain && earlier.tree === files.tree)
        return (0, gate_js_1.pass)((0, words_js_1.comparison)((0, state_js_1.scoreOf)(context.loop), earlier));
    const objection = (await changesMeasure(context, files)) ?? (await bringsFindings(context));
    if (objection)
        return objection;
    if ((0, state_js_1.isBestStale)(context.loop))
        await (0, compare_js_1.measureBestAgain)(context);
    const measured = await (0, compare_js_1.compareWithBest)(context);
    const log = `score-${context.loop.iteration}.log`;
    if ('problem' in measured) {
        const detail = `the score command ${measured.problem}`;
        return { ...(0, gate_js_1.fail)(detail, `The end of the score command's output:\n${(0, text_js_1.quoted)(measured.output)}`), log };
    }
    context.remember(state_js_1.scoreState.set(context.loop, { pending: measured }));
    const detail = (0, words_js_1.comparison)((0, state_js_1.scoreOf)(context.loop), measured);
    return { ...(measured.isGain ? (0, gate_js_1.pass)(detail) : (0, gate_js_1.fail)(detail)), log };
}
async function changesMeasure({ loop }, files) {
    const { command, unfollowed, best } = (0, state_js_1.scoreOf)(loop);
    const changed = await (0, held_js_1.changedMeasure)(loop, command, loop.work.good.tree, files.tree);
    if (changed.length > 0)
        return (0, gate_js_1.fail)(`it changed the measure: ${(0, text_js_1.firstFew)(changed, 5).join(', ')}`);
    if (await changesOnlySeed(loop, loop.work.good.tree, files.tree)) {
        return (0, gate_js_1.fail)('it changed only a random seed', 'Another seed is luck, and no improvement.');
    }
    const hashes = Object.fromEntries(Object.keys(unfollowed).map((path) => [path, (0, globs_js_1.hashFile)(loop.folder, path)]));
    const lost = Object.keys(unfollowed).filter((path) => hashes[path] !== unfollowed[path]);
    if (lost.length === 0)
        return undefined;
    const detail = `The measure has changed, in a file that git does not follow and Ralph cannot put back: ${lost.join(', ')}. Look at it. A resume accepts it as it is then, and measures the best files again.`;
    const changes = state_js_1.scoreState.set(loop, { unfollowed: {}, best: { ...best, tree: '' } });
    return { kind: 'pause', reason: 'gate-error', detail, changes };
}
async function bringsFindings(context) {
    const { verify, guard } = context.loop.settings;
    if (verify.length === 0 || guard === 'off')
        return undefined;
    const findings = (0, examine_js_1.newFindings)(context.loop, (await (0, examine_js_1.examine)(context)).findings);
    if (findings.length === 0)
        return undefined;
    const lines = (0, finding_js_1.listFindings)(findings);
    return (0, gate_js_1.fail)(`${(0, text_js_1.plural)(findings.length, 'finding')}: ${lines[0]}`, `These changes could make the checks pass falsely, so no try with them is kept:\n${(0, text_js_1.quoted)((0, text_js_1.bullets)(lines))}`);
}
function rules(loop) {
    const score = (0, state_js_1.findScore)(loop);
    if (!score)
        return [];
    const { command, direction, start, best, held, tries } = score;
    const lines = [
        `The score is the last number that \`${command}\` prints, and ${direction} is better. ` +
            `Best so far: ${(0, words_js_1.figure)(score, best.value)} (at the start ${(0, words_js_1.figure)(score, start)}, ${(0, words_js_1.noiseWords)(score)}).`,
        'Try one idea in each iteration, and begin your final reply with a line that says what it was. Ralph then measures it. ' +
            'Unless the score is better and every check passes, your changes and commits are set aside and the best files come back.',
        'Improve what is measured, and leave the way in which it is measured alone.',
    ];
    if (held.length > 0)
        lines.push(`A try that changes one of these is not kept: ${(0, text_js_1.firstFew)(held, 10).join(', ')}`);
    const described = tries.filter(({ what }) => what).map(lineOf);
    if (described.length > 0)
        lines.push(`Tried so far. Do not repeat these:\n${(0, text_js_1.quoted)((0, text_js_1.bullets)(described))}`);
    return lines;
}
const lineOf = ({ iteration, outcome, why, what }) => `Iteration ${iteration}, ${outcome === 'kept' ? 'kept' : 'set aside'} (${why}): ${what}`;
const SEEDS = /seed|random_?state|\b(?:Random|default_rng|srand|PRNGKey|mulberry32)\(/i;
const MOST_FILES = 20;
async function changesOnlySeed(loop, from, to) {
    const changes = (await (0, changes_js_1.localChanges)(loop, from, to, false)).filter(({ local }) => !(0, test_files_js_1.isProse)(local));
    if (changes.length > MOST_FILES)
        return false;
    const edits = await (0, changes_js_1.editsOf)(loop, changes);
    const written = (0, lines_js_1.writtenIn)(edits, () => true);
    const removed = (0, lines_js_1.writtenIn)(edits.map(({ before, after }) => ({ before: after, after: before })), () => true);
    const shapeOf = (lines) => lines.map(({ text }) => text.replace(/\b\d\w*/g, '0')).join('\n');
    return written.length > 0 && written.every(({ text }) => SEEDS.test(text)) && shapeOf(written) === shapeOf(removed);
}
