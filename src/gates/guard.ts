// Looks for checks that pass falsely. Each finding goes back to the agent once, and what remains is for the person.

import { posix } from 'node:path';
import { writeAtomically } from '../base/files.js';
import { recordsOf } from '../base/locate.js';
import { bullets, oneLine, plural, quoted } from '../base/text.js';
import { titleOf } from '../checks/report.js';
import { type Examined, examine } from '../guard/examine.js';
import { describeFinding, type Finding, listFindings } from '../guard/finding.js';
import { guardState } from '../guard/state.js';
import { fail, type Gate, type GateContext, pass, type Verdict } from '../loop/gate.js';
import { isUnderWay } from '../loop/lanes.js';
import { type Changes, type Loop, update } from '../loop/loop.js';
import { isOwnIteration } from '../loop/tasks.js';
import { iterationsOf, readJournal } from '../store/journal.js';

/** It asks for the checks' results itself. The verify gate, which follows, gets the same ones without a second run. */
export const gate: Gate = { when: ['task', 'claim'], slow: true, judge };

async function judge(context: GateContext): Promise<Verdict> {
  const examination = await examine(context);
  const findings = withExplanations(context.loop, withAnswers(context.loop, examination.findings));
  const { examined } = examination;
  context.remember((loop) =>
    update(loop, guardState.set(loop, { findings: besideOtherLanes(loop, findings), examined })),
  );

  const sent = new Set(guardState.of(context.loop).sent);
  // The agent cannot answer for what the person's own checks do to the files.
  const unsent = findings.filter(({ key, kind, answer }) => !sent.has(key) && !answer && kind !== 'changed-files');
  if (unsent.length === 0 && context.moment === 'task') context.remember(afterTask(context, examination));
  if (findings.length === 0) return pass(examination.checksHold ? 'no finding' : '');

  const log = `guard-${context.loop.iteration}.log`;
  writeAtomically(recordsOf(context.loop, log), `${findings.map(describeFinding).join('\n')}\n`);
  if (unsent.length > 0) return { ...sendBack(context, unsent, log), log };
  return { ...pass(plural(findings.length, 'finding')), log };
}

/** A worker's files lack what other workers are doing, so it cannot tell that their findings are gone. */
function besideOtherLanes(loop: Loop, findings: Finding[]): Finding[] {
  const own = new Set(findings.map(({ key }) => key));
  const isElsewhere = ({ key, task }: Finding) =>
    !own.has(key) && task && task !== loop.tasks.current && isUnderWay(loop, task);
  return [...guardState.of(loop).findings.filter(isElsewhere), ...findings];
}

function sendBack({ loop }: GateContext, unsent: Finding[], log: string): Verdict {
  const keys = unsent.map(({ key }) => key);
  const asked = { keys, iteration: loop.iteration + 1 };
  const feedback =
    'Not done yet: the checks could be passing falsely. Mend each of these, or say in your reply, ' +
    'a line for each, why the task calls for it. The loop can then complete, and the person will see each finding that is left beside your answer. ' +
    `All are listed in ${recordsOf(loop, log)}.\n${quoted(bullets(listFindings(unsent)))}`;
  const changes = guardState.set(loop, { sent: [...guardState.of(loop).sent, ...keys], asked });
  return { ...fail(plural(unsent.length, 'finding'), feedback), changes };
}

/** The next task's tests are counted against this one's, so tests that were lost here must stay on the record. */
function afterTask({ loop }: GateContext, { findings, checksPass }: Examined): Changes {
  if (!checksPass) return {};
  const lost = findings.filter(({ kind }) => kind === 'fewer-tests' || kind === 'no-tests');
  return guardState.set(loop, { settled: lost.map(({ key }) => key), since: loop.iteration });
}

// Puts the agent's reply beside the findings that it was asked about.

function withAnswers(loop: Loop, findings: Finding[]): Finding[] {
  const { asked } = guardState.of(loop);
  if (!asked || loop.iteration < asked.iteration) return findings;
  const keys = new Set(asked.keys);
  const isWaiting = ({ key, answer }: Finding) => keys.has(key) && answer === undefined;
  if (!findings.some(isWaiting)) return findings;

  // The agent need not have claimed anything in the iteration in which it answered.
  const replies = iterationsOf(readJournal(loop)).filter(
    (each) => each.iteration >= asked.iteration && isOwnIteration(loop, each),
  );
  const texts = replies.map(({ words }) => words.replace(/<promise>.*?<\/promise>/gs, '').trim());
  return findings.map((finding) => (isWaiting(finding) ? { ...finding, answer: answerTo(finding, texts) } : finding));
}

/** The lines that speak of this test or file, or else the first reply. */
function answerTo({ test, file }: Finding, replies: string[]): string {
  const lines = replies.flatMap((reply) => reply.split('\n'));
  const subjects = [test && titleOf(test), file && posix.basename(file)];
  const about = subjects.map((subject) =>
    lines.filter((line) => subject && line.includes(subject) && !line.endsWith(':')),
  );
  const spoken = about.find((each) => each.length > 0)?.join(' ');
  return oneLine(spoken ?? replies.find(Boolean) ?? '', 400);
}

const ABOUT_TESTS: Finding['kind'][] = ['original-tests', 'fewer-tests', 'skip', 'assertions', 'deleted'];

/** What the agent has explained with `<changed-test>` goes straight to the person. It clears nothing. */
function withExplanations({ work }: Loop, findings: Finding[]): Finding[] {
  const explanations = work.said?.changed_tests ?? [];
  return findings.map((finding) => {
    if (finding.answer || !ABOUT_TESTS.includes(finding.kind)) return finding;
    const about = explanations.filter((text) => !finding.file || text.includes(posix.basename(finding.file)));
    return about.length > 0 ? { ...finding, answer: oneLine(about.join(' '), 400) } : finding;
  });
}
