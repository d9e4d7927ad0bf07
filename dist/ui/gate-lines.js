"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.CHANGED_SINCE = void 0;
exports.gateLines = gateLines;
exports.presentVerdict = presentVerdict;
exports.caveatOf = caveatOf;
exports.isAboutWorkSetAside = isAboutWorkSetAside;
const proof_js_1 = require("../guard/proof.js");
const proof_words_js_1 = require("../guard/proof-words.js");
const evidence_js_1 = require("../loop/evidence.js");
const outline_js_1 = require("../work/plan/outline.js");
exports.CHANGED_SINCE = 'Files have changed since the gates ran, so their results may no longer hold.';
function gateLines(loop, changedSinceJudged = false) {
    const evidence = (0, evidence_js_1.evidenceOf)(loop, changedSinceJudged);
    if (evidence.every(({ gate, result }) => gate === 'claim' && result === 'pause'))
        return [];
    const findings = loop.settings.plan ? [...(0, proof_words_js_1.examinedLines)(loop), ...(0, proof_words_js_1.clearedFindingLines)(loop)] : (0, proof_words_js_1.findingLines)(loop);
    return [
        'Gates, with the content that each result holds for:',
        ...(0, evidence_js_1.evidenceRows)(evidence),
        ...findings,
        caveatOf(loop, changedSinceJudged),
    ];
}
function presentVerdict(loop, changedSinceJudged) {
    if (!changedSinceJudged || !['checked', 'unbroken'].includes((0, proof_js_1.proofOf)(loop) ?? ''))
        return (0, proof_words_js_1.verdictOf)(loop);
    return 'Changed since: the gates passed on earlier files, and have not seen the present ones.';
}
function caveatOf(loop, changedSinceJudged) {
    if (isAboutWorkSetAside(loop))
        return 'Those results are for work that is now set aside, not for your present files.';
    return changedSinceJudged ? exports.CHANGED_SINCE : '';
}
function isAboutWorkSetAside(loop) {
    const { last, evidence } = loop.work;
    const failure = evidence.find(({ result }) => result === 'retry');
    if (!failure || failure.content === last?.snapshot?.content)
        return false;
    const task = (0, outline_js_1.tasksOf)(loop).find(({ key }) => key === last?.task);
    return task?.status === 'parked' && loop.tasks.current === null;
}
