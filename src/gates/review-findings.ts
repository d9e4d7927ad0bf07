// The reviewer says of each finding whether the task asked for it. Findings are numbered on from the criteria, and
// answered like them.

import { oneLine, quoted } from '../base/text.js';
import { describeFinding, type Finding } from '../guard/finding.js';
import { allFindings, openFindings, withFindings } from '../guard/state.js';
import type { Changes, Loop } from '../loop/loop.js';
import type { Review } from './review-verdict.js';

const MOST_SHOWN = 60;

/** Those that the reviewer is asked about. Any more stay open. */
const findingsToReview = (loop: Loop): Finding[] => openFindings(loop).slice(0, MOST_SHOWN);

export function findingsBrief(loop: Loop): string[] {
  const lines = findingsToReview(loop).map((finding, index) => {
    const answer = finding.answer ? `\n   The agent says: ${finding.answer}` : '';
    return `${numberOf(loop, index)}. ${describeFinding(finding)}${answer}`;
  });
  if (lines.length === 0) return [];
  const request =
    'These findings could make the checks pass falsely. Answer each among the criteria, by its number. Set "met" only if the ' +
    'task itself asks for that change, or cannot be done without it. What the agent says is a claim, and no evidence.';
  return [`${request}\n${quoted(lines.join('\n'))}`];
}

/** A finding that the reviewer passes over in silence stays open. */
export function reviewedFindings(loop: Loop, review: Review): Changes {
  const shown = findingsToReview(loop);
  if (shown.length === 0) return {};
  const findings = allFindings(loop).map((finding): Finding => {
    const index = shown.indexOf(finding);
    const opinion = index >= 0 && review.findings.find(({ number }) => number === numberOf(loop, index));
    if (!opinion) return finding;
    const why = oneLine(String(opinion.why ?? ''), 300);
    if (opinion.met) return { ...finding, objection: undefined, cleared: { by: 'reviewer', why } };
    return { ...finding, objection: why || 'The task did not ask for it.' };
  });
  return withFindings(loop, findings);
}

const numberOf = ({ settings }: Loop, index: number): number => settings.accept.length + index + 1;
