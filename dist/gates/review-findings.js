"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.findingsBrief = findingsBrief;
exports.reviewedFindings = reviewedFindings;
const text_js_1 = require("../base/text.js");
const finding_js_1 = require("../guard/finding.js");
const state_js_1 = require("../guard/state.js");
const MOST_SHOWN = 60;
const findingsToReview = (loop) => (0, state_js_1.openFindings)(loop).slice(0, MOST_SHOWN);
function findingsBrief(loop) {
    const lines = findingsToReview(loop).map((finding, index) => {
        const answer = finding.answer ? `\n   The agent says: ${finding.answer}` : '';
        return `${numberOf(loop, index)}. ${(0, finding_js_1.describeFinding)(finding)}${answer}`;
    });
    if (lines.length === 0)
        return [];
    const request = 'These findings could make the checks pass falsely. Answer each among the criteria, by its number. Set "met" only if the ' +
        'task itself asks for that change, or cannot be done without it. What the agent says is a claim, and no evidence.';
    return [`${request}\n${(0, text_js_1.quoted)(lines.join('\n'))}`];
}
function reviewedFindings(loop, review) {
    const shown = findingsToReview(loop);
    if (shown.length === 0)
        return {};
    const findings = (0, state_js_1.allFindings)(loop).map((finding) => {
        const index = shown.indexOf(finding);
        const opinion = index >= 0 && review.findings.find(({ number }) => number === numberOf(loop, index));
        if (!opinion)
            return finding;
        const why = (0, text_js_1.oneLine)(String(opinion.why ?? ''), 300);
        if (opinion.met)
            return { ...finding, objection: undefined, cleared: { by: 'reviewer', why } };
        return { ...finding, objection: why || 'The task did not ask for it.' };
    });
    return (0, state_js_1.withFindings)(loop, findings);
}
const numberOf = ({ settings }, index) => settings.accept.length + index + 1;
