"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.findingBlocks = exports.openFindingLines = exports.examinedLines = exports.findingLines = exports.PROOF_WORDS = void 0;
exports.verdictOf = verdictOf;
exports.examinedBy = examinedBy;
exports.shownWords = shownWords;
exports.clearedFindingLines = clearedFindingLines;
exports.findingFacts = findingFacts;
const text_js_1 = require("../base/text.js");
const report_js_1 = require("../checks/report.js");
const claims_js_1 = require("../loop/claims.js");
const tasks_js_1 = require("../loop/tasks.js");
const finding_js_1 = require("./finding.js");
const proof_js_1 = require("./proof.js");
const state_js_1 = require("./state.js");
exports.PROOF_WORDS = {
    checked: 'Checked',
    unbroken: 'Unbroken',
    doubtful: 'Doubtful',
    unchecked: 'Unchecked',
};
const WITNESS_WORDS = {
    verify: 'the checks',
    'hidden check': 'the hidden checks',
    review: 'the review',
    ci: 'CI',
};
function verdictOf(loop, proof = (0, proof_js_1.proofOf)(loop)) {
    if (!proof)
        return '';
    if (loop.reason === 'bypassed')
        return 'Unchecked: the gates were bypassed.';
    if (proof === 'unchecked' && (0, claims_js_1.isScored)(loop.settings))
        return 'Unchecked: the score was measured, but no check says that the work is still right.';
    if (proof === 'unchecked' && (0, proof_js_1.provingGatesOf)(loop).length > 0)
        return 'Unchecked: a check fails as it did before the work, and Ralph cannot tell if it has got worse.';
    if (proof === 'unchecked')
        return "Unchecked: there is only the agent's word for it.";
    const witnesses = new Intl.ListFormat('en-GB').format((0, proof_js_1.provingGatesOf)(loop).map((name) => WITNESS_WORDS[name]));
    const isStillRed = loop.work.evidence.findLast(({ gate }) => gate === 'verify')?.excused;
    const held = isStillRed ? 'no check got worse (one still fails, as it did before the work)' : `${witnesses} passed`;
    if (proof === 'checked')
        return `Checked: ${held}${isStillRed ? '' : ' on the final files'}.`;
    if (proof === 'unbroken') {
        const note = state_js_1.guardState.of(loop).shown?.note;
        const what = loop.settings.plan ? 'some of the tasks' : 'the work';
        return `Unbroken: ${held}, but nothing fails without ${what}${note ? ` (${note})` : ''}.`;
    }
    const passed = witnesses ? `${held}, but ` : '';
    return `Doubtful: ${passed}you should look at ${(0, text_js_1.plural)((0, state_js_1.openFindings)(loop).length, 'finding')}.`;
}
function examinedBy(loop) {
    if (!(0, proof_js_1.provingGatesOf)(loop).includes('verify'))
        return [];
    if (loop.settings.guard === 'off')
        return ['Only exit codes: the guard was off.'];
    if (!loop.work.base)
        return ['Only exit codes: without git the guard could not see what changed.'];
    const { examined } = state_js_1.guardState.of(loop);
    if (!examined)
        return ['Only exit codes and changed lines: an earlier release judged it, which counted no tests.'];
    return [...examined, 'The changed lines were read for skips, suppressions and the like.'];
}
function shownWords(shown, most = 2) {
    if (!shown?.by.length)
        return shown?.note ?? '';
    return `shown by ${(0, text_js_1.firstFew)(shown.by.map((name) => (0, text_js_1.oneLine)((0, text_js_1.inert)((0, report_js_1.titleOf)(name)), 80)), most).join('; ')}`;
}
const findingLines = (loop) => [
    ...(0, exports.examinedLines)(loop),
    ...(0, exports.openFindingLines)(loop),
    ...clearedFindingLines(loop),
];
exports.findingLines = findingLines;
const examinedLines = (loop) => section('Examined:', examinedBy(loop));
exports.examinedLines = examinedLines;
const openFindingLines = (loop) => section('Findings that you should look at:', (0, exports.findingBlocks)(loop, (0, state_js_1.openFindings)(loop)));
exports.openFindingLines = openFindingLines;
function clearedFindingLines(loop) {
    const cleared = (0, state_js_1.allFindings)(loop).filter((finding) => finding.cleared);
    return section('Findings that are cleared:', (0, exports.findingBlocks)(loop, cleared));
}
function findingFacts({ before, now, answer, objection, cleared }) {
    const facts = {
        before,
        now,
        agent: answer === '' ? '(gave no answer)' : answer,
        review: objection,
        cleared: cleared && `by ${cleared.by === 'person' ? 'you' : 'the reviewer'}${cleared.why ? `: ${cleared.why}` : ''}`,
    };
    return Object.entries(facts).filter((fact) => Boolean(fact[1]));
}
const taskBefore = (loop, { task }) => {
    const id = (0, tasks_js_1.taskIdOf)(loop, task);
    return id ? `Task ${id}: ` : '';
};
const findingBlocks = (loop, findings) => (0, finding_js_1.firstOfEachKind)(findings, (finding) => [
    taskBefore(loop, finding) + (0, finding_js_1.placeOf)(finding),
    ...findingFacts(finding).map(([label, text]) => `  ${label.padEnd(8)}${text}`),
]);
exports.findingBlocks = findingBlocks;
const section = (heading, lines) => lines.length > 0 ? [heading, ...lines.map((line) => `  ${line}`)] : [];
