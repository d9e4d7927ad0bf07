// Asks whether the agent claims anything, and then each gate that judges that. The first that does not pass decides.

import { sleep } from '../base/clock.js';
import { messageOf } from '../base/errors.js';
import { identify } from '../base/process.js';
import { gate as claim, worklistOf } from '../gates/claim.js';
import { gatesOf, type NamedGate } from '../gates/list.js';
import type { Gate, GateResult, Moment } from '../loop/gate.js';
import type { Evidence, Loop, StopReason } from '../loop/loop.js';
import { update } from '../loop/loop.js';
import { rememberTry } from '../loop/memory.js';
import { type Decision, GUIDANCE_FIRST } from '../loop/step.js';
import { milliseconds } from '../loop/values.js';
import { type DriverEvents, stillDrives, watchLoop } from './driver.js';
import { Context } from './gate-context.js';
import type * as Steps from './steps.js';

export interface Judgement {
  decision: Decision;
  moment: Moment;
  /** Makes the changes that are stored in the same write as the decision. */
  apply(loop: Loop): Loop;
}

/** Returns nothing if the person cut in. */
export async function runGates(loop: Loop, driver: DriverEvents): Promise<Judgement | undefined> {
  const watch = watchLoop(loop, driver, (current) => stillDrives(loop, current));
  const context = new Context(loop, driver, watch);
  try {
    const judged = await judgeIteration(context);
    if (watch.signal.aborted) return undefined;
    const result = (await worklistOf(loop)?.conclude?.(context, judged)) ?? judged;
    const changes = [result.changes ?? {}, await context.outcome()];
    const setAside = result.setAside && (await steps().settingAside(context.loop, result.setAside));
    const apply = (current: Loop) => {
      // A score keeps a list of its own, with the gains in it.
      const changed = changes.reduce(update, context.moment === 'try' ? current : withTry(current, judged));
      return setAside ? setAside(changed) : changed;
    };
    return { decision: decisionOf(result, loop), moment: context.moment, apply };
  } finally {
    watch.stop();
  }
}

async function judgeIteration(context: Context): Promise<GateResult> {
  const claimed = await ask(context, 'claim', claim.judge);
  if (claimed.kind === 'pause') return claimed;
  if (claimed.kind === 'pass') context.begin(claimed);

  const gates = gatesOf(context.loop).filter(({ when }) => when.includes(context.moment));
  const result = await askUntilAnswered(context, gates, claimed.kind === 'pass' ? claimed.reason : undefined);
  if (claimed.kind !== 'retry') return result;
  // With nothing claimed there is nothing to pass, and the agent hears from both.
  if (result.kind === 'retry') return { ...result, feedback: [...claimed.feedback, ...result.feedback] };
  return result.kind === 'pass' ? claimed : result;
}

/** Asks again while a gate says to wait: soon at first, when an answer is likely to be near, and then twice a minute. */
async function askUntilAnswered(
  context: Context,
  gates: NamedGate[],
  reason?: StopReason<'completed'>,
): Promise<GateResult> {
  const began = Date.now();
  const bound = milliseconds(context.loop.settings.max_wait);
  let result = await askInOrder(context, gates, reason);
  while (result.kind === 'wait' && Date.now() - began < bound && !context.signal.aborted) {
    context.waitingFor(`Waiting for ${result.detail}.`);
    await sleep(Math.min(500 + (Date.now() - began) / 4, 30_000), context.signal);
    result = await askInOrder(
      context,
      gates.filter(({ polled }) => polled),
      reason,
    );
  }
  return result;
}

async function askInOrder(
  context: Context,
  gates: NamedGate[],
  claimed?: StopReason<'completed'>,
): Promise<GateResult> {
  let reason = claimed;
  for (const gate of gates) {
    const result = await ask(context, gate.name, () => judgeUnlessOverruled(context, gate));
    if (result.kind !== 'pass') return result;
    reason = result.reason ?? reason;
  }
  return { kind: 'pass', detail: '', reason };
}

async function judgeUnlessOverruled(context: Context, gate: Gate): Promise<GateResult> {
  context.remember({ owner: { judge: identify(process.pid) } });
  context.ensureWanted();
  const hasGuidance = context.loop.messages.guidance.length > 0;
  if (hasGuidance && context.moment === 'claim') return { kind: 'retry', detail: '', feedback: [GUIDANCE_FIRST] };
  return gate.judge(context);
}

/** A gate that cannot run never passes. */
async function ask(context: Context, name: string, judge: Gate['judge']): Promise<GateResult> {
  const result = await judge(context).catch((error): GateResult => {
    return { kind: 'pause', reason: 'gate-error', detail: `The ${name} gate could not run: ${messageOf(error)}` };
  });
  if (result.detail && !context.signal.aborted) context.addEvidence(await evidenceOf(context, name, result));
  return result;
}

async function evidenceOf(context: Context, gate: string, result: GateResult): Promise<Evidence> {
  // The claim is about the files as the agent left them, which saves it a second look.
  const files = gate === 'claim' ? context.loop.work.last?.snapshot : await context.snapshot().catch(() => null);
  const kind = result.kind === 'pass' && result.flaky ? 'flaky' : result.kind;
  return { gate, result: kind, detail: result.detail, content: files?.content, log: result.log };
}

function decisionOf(result: GateResult, { settings }: Loop): Decision {
  if (result.kind === 'pass') return { kind: 'pass', reason: result.reason ?? 'promise' };
  if (result.kind !== 'wait') return result;
  return { kind: 'pause', reason: 'waiting', detail: `It waited ${settings.max_wait} for ${result.detail}.` };
}

/** An iteration that a gate has sent back is remembered, with the first line of output that says why. */
function withTry(loop: Loop, result: GateResult): Loop {
  if (result.kind !== 'retry' || !result.detail) return loop;
  const [, output = ''] = result.feedback.join('\n').split(/^`{3,}text$/m);
  const failure = output.split('\n').find((line) => /fail|error|not ok|[✖✗×]/i.test(line));
  return rememberTry(loop, failure ? `${result.detail}: ${failure}` : result.detail);
}

const steps = (): typeof Steps => require('./steps.js');
