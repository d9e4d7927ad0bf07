// The verdict and the findings, as people read them.

import { firstFew, inert, oneLine, plural } from '../base/text.js';
import { titleOf } from '../checks/report.js';
import { isScored } from '../loop/claims.js';
import type { Loop, Shown } from '../loop/loop.js';
import { taskIdOf } from '../loop/tasks.js';
import { type Finding, firstOfEachKind, placeOf } from './finding.js';
import { type Proof, type ProvingGate, proofOf, provingGatesOf } from './proof.js';
import { allFindings, guardState, openFindings } from './state.js';

export const PROOF_WORDS: Record<Proof, string> = {
  checked: 'Checked',
  unbroken: 'Unbroken',
  doubtful: 'Doubtful',
  unchecked: 'Unchecked',
};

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
  if (proof === 'unchecked' && provingGatesOf(loop).length > 0)
    return 'Unchecked: a check fails as it did before the work, and Ralph cannot tell if it has got worse.';
  if (proof === 'unchecked') return "Unchecked: there is only the agent's word for it.";
  const witnesses = new Intl.ListFormat('en-GB').format(provingGatesOf(loop).map((name) => WITNESS_WORDS[name]));
  const isStillRed = loop.work.evidence.findLast(({ gate }) => gate === 'verify')?.excused;
  const held = isStillRed ? 'no check got worse (one still fails, as it did before the work)' : `${witnesses} passed`;
  if (proof === 'checked') return `Checked: ${held}${isStillRed ? '' : ' on the final files'}.`;
  if (proof === 'unbroken') {
    const note = guardState.of(loop).shown?.note;
    const what = loop.settings.plan ? 'some of the tasks' : 'the work';
    return `Unbroken: ${held}, but nothing fails without ${what}${note ? ` (${note})` : ''}.`;
  }
  const passed = witnesses ? `${held}, but ` : '';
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

/** As in "shown by adds a tax", or why nothing does. */
export function shownWords(shown: Shown | undefined, most = 2): string {
  if (!shown?.by.length) return shown?.note ?? '';
  return `shown by ${firstFew(
    shown.by.map((name) => oneLine(inert(titleOf(name)), 80)),
    most,
  ).join('; ')}`;
}

export const findingLines = (loop: Loop): string[] => [
  ...examinedLines(loop),
  ...openFindingLines(loop),
  ...clearedFindingLines(loop),
];

export const examinedLines = (loop: Loop): string[] => section('Examined:', examinedBy(loop));

export const openFindingLines = (loop: Loop): string[] =>
  section('Findings that you should look at:', findingBlocks(loop, openFindings(loop)));

export function clearedFindingLines(loop: Loop): string[] {
  const cleared = allFindings(loop).filter((finding) => finding.cleared);
  return section('Findings that are cleared:', findingBlocks(loop, cleared));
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

const taskBefore = (loop: Loop, { task }: Finding): string => {
  const id = taskIdOf(loop, task);
  return id ? `Task ${id}: ` : '';
};

export const findingBlocks = (loop: Loop, findings: Finding[]): string[] =>
  firstOfEachKind(findings, (finding) => [
    taskBefore(loop, finding) + placeOf(finding),
    ...findingFacts(finding).map(([label, text]) => `  ${label.padEnd(8)}${text}`),
  ]);

const section = (heading: string, lines: string[]): string[] =>
  lines.length > 0 ? [heading, ...lines.map((line) => `  ${line}`)] : [];
