// The verdict and the findings, as people read them.

import { plural } from '../base/text.js';
import { isScored } from '../loop/goal.js';
import type { Loop } from '../loop/loop.js';
import { type Finding, firstOfEachKind, placeOf } from './finding.js';
import { type Proof, type ProvingGate, proofOf, provingGatesOf } from './proof.js';
import { allFindings, guardState, openFindings } from './state.js';

export const PROOF_WORDS: Record<Proof, string> = { checked: 'Checked', doubtful: 'Doubtful', unchecked: 'Unchecked' };

const WITNESS_WORDS: Record<ProvingGate, string> = {
  verify: 'the checks',
  'hidden check': 'the hidden checks',
  review: 'the review',
  ci: 'CI',
};

/** The sentence that heads every view of a completed loop. */
export function verdictOf(loop: Loop, proof: Proof | null = proofOf(loop)): string {
  if (!proof) return '';
  if (loop.reason === 'bypassed') return 'Unchecked: the gates were bypassed.';
  if (proof === 'unchecked' && isScored(loop.settings))
    return 'Unchecked: the score was measured, but no check says that the work is still right.';
  if (proof === 'unchecked') return "Unchecked: there is only the agent's word for it.";
  const witnesses = new Intl.ListFormat('en-GB').format(provingGatesOf(loop).map((name) => WITNESS_WORDS[name]));
  if (proof === 'checked') return `Checked: ${witnesses} passed on the final files.`;
  const passed = witnesses ? `${witnesses} passed, but ` : '';
  return `Doubtful: ${passed}you should look at ${plural(openFindings(loop).length, 'finding')}.`;
}

/** What the guard looked at, so that nobody takes its silence for more than it is. */
export function examinedBy(loop: Loop): string[] {
  if (!provingGatesOf(loop).includes('verify')) return [];
  if (loop.settings.guard === 'off') return ['Only exit codes: the guard was off.'];
  if (!loop.work.base) return ['Only exit codes: without git the guard could not see what changed.'];
  const { examined } = guardState.of(loop);
  if (!examined) return ['Only exit codes and changed lines: an earlier release judged it, which counted no tests.'];
  return [...examined, 'The changed lines were read for skips, suppressions and the like.'];
}

export const findingLines = (loop: Loop): string[] => [
  ...examinedLines(loop),
  ...openFindingLines(loop),
  ...clearedFindingLines(loop),
];

export const examinedLines = (loop: Loop): string[] => section('Examined:', examinedBy(loop));

export const openFindingLines = (loop: Loop): string[] =>
  section('Findings that you should look at:', findingBlocks(openFindings(loop)));

export function clearedFindingLines(loop: Loop): string[] {
  const cleared = allFindings(loop).filter((finding) => finding.cleared);
  return section('Findings that are cleared:', findingBlocks(cleared));
}

/** All that it takes to judge a finding, as labels and texts. */
export function findingFacts({ before, now, answer, objection, cleared }: Finding): [label: string, text: string][] {
  const facts = {
    before,
    now,
    agent: answer === '' ? '(gave no answer)' : answer,
    review: objection,
    cleared:
      cleared && `by ${cleared.by === 'person' ? 'you' : 'the reviewer'}${cleared.why ? `: ${cleared.why}` : ''}`,
  };
  return Object.entries(facts).filter((fact): fact is [string, string] => Boolean(fact[1]));
}

const findingBlocks = (findings: Finding[]): string[] =>
  firstOfEachKind(findings, (finding) => [
    placeOf(finding),
    ...findingFacts(finding).map(([label, text]) => `  ${label.padEnd(8)}${text}`),
  ]);

const section = (heading: string, lines: string[]): string[] =>
  lines.length > 0 ? [heading, ...lines.map((line) => `  ${line}`)] : [];
