import { resume } from '../actions/resume.js';
import { start } from '../actions/start.js';
import { Refusal } from '../base/errors.js';
import { titleOf } from '../loop/loop.js';
import { startMessage, termsOf } from '../ui/start.js';
import type { Call, Outcome } from './command.js';

export async function startLoop({ caller, text, given, hostArgs }: Call): Promise<Outcome> {
  const started = await start(caller, { text, given, hostArgs });
  return { text: startMessage(started, caller.syntax), drive: started.loop };
}

export async function startPlan(call: Call): Promise<Outcome> {
  if (call.text && call.given.plan) throw new Refusal('The plan is named twice. Keep one.');
  const named = call.text.replace(/^@/, '') || call.given.plan;
  const plan = named ?? (await import('../plans/find.js')).newestPlan(call.caller.folder);
  const outcome = await startLoop({ ...call, text: '', given: { ...call.given, plan } });
  return named ? outcome : { ...outcome, text: `Taking ${plan}, the newest plan in .ralph/.\n${outcome.text}` };
}

export async function resumeLoop({
  caller,
  wanted,
  given,
  hostArgs,
}: Pick<Call, 'caller' | 'wanted' | 'given' | 'hostArgs'>): Promise<Outcome> {
  const { loop, notices } = await resume(caller, wanted, given, hostArgs);
  return { text: [`Ralph loop ${titleOf(loop)} resumed.`, ...termsOf(loop), ...notices].join('\n'), drive: loop };
}
