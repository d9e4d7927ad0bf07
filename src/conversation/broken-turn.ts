// A turn can break off with no Stop: Esc, an API error, a closed or killed host. Each leaves a paused loop that says why.

import { endOrphan } from '../actions/ownership.js';
import { sleep } from '../base/clock.js';
import { lastWriteOf } from '../base/json-lines.js';
import { oneLine } from '../base/text.js';
import { recordTools } from '../engine/conversation-tools.js';
import type { HookInput, Reading, Reply } from '../hosts/hooks.js';
import { belongsTo, type Loop, update } from '../loop/loop.js';
import { pause, spend } from '../loop/transitions.js';
import { whileOwning } from '../store/driven.js';
import { notifyOf } from '../ui/notify.js';
import { summary, unfinishedLine } from '../ui/summary.js';
import { postNews } from '../ui/webhook.js';
import { reportStop } from './report.js';
import { bookmarkOf, drivenLoop, isAnotherProcess, readOn, type Session, unbind, withBookmark } from './session.js';

type TurnFailure = NonNullable<Reading['failure']>;

/** The host shows nothing that these hooks say, so the person is told at the next event. */
const UNSEEN = ['Interrupt', 'StopFailure'];

export async function onBrokenTurn(session: Session, input: HookInput): Promise<Reply> {
  const loop = drivenLoop(session);
  if (!loop || input.agent_id) return {};
  if (!belongsTo(loop, session.id)) return reportStop(session, loop);
  if (loop.status === 'running' && isAnotherProcess(session, loop)) return {};
  const unseen = UNSEEN.includes(input.hook_event_name);
  if (bookmarkOf(loop)?.unreported) return unseen ? {} : remind(session, loop);
  if (input.error === 'rate_limit') await untilFailureIsWritten(session, loop);
  const paused = pauseBrokenTurn(session, loop, input);
  if (!unseen || paused.status !== 'paused') return reportStop(session, paused);
  whileOwning(paused, (now) => withBookmark(now, { unreported: true }));
  await postNews(paused);
  return { terminalSequence: notifyOf(paused) };
}

/** The reset time of a usage limit is only in the transcript, which may be written a moment after this hook starts. */
async function untilFailureIsWritten(session: Session, loop: Loop): Promise<void> {
  for (let tries = 0; tries < 10 && !readOn(session, loop).failure; tries++) await sleep(100);
}

function remind(session: Session, loop: Loop): Reply {
  unbind(session);
  const { syntax } = session.protocol;
  return { show: unfinishedLine([loop], syntax) ?? summary(loop, syntax) };
}

/** Pauses the loop, and counts what the broken iteration spent. */
export function pauseBrokenTurn(session: Session, loop: Loop, input: HookInput): Loop {
  endOrphan(loop);
  const reading = readOn(session, loop);
  if (loop.phase === 'working') recordTools(loop, session.transcript, reading.spans, lastWriteOf(session.transcript));
  const { reason, detail, resetsAt = 0 } = causeOf(input, reading.failure);
  return whileOwning(loop, (now) => {
    const counted = withBookmark(spend(now, reading), { transcript: session.transcript, reader: reading.cursor });
    if (now.status !== 'running') return counted;
    return update(pause(counted, reason, detail), { owner: { wake_at: input.error ? resetsAt : 0 } });
  });
}

function causeOf(input: HookInput, seen: TurnFailure | undefined): TurnFailure {
  const event = input.hook_event_name;
  const interrupted = (detail: string): TurnFailure => ({ reason: 'interrupted', detail });
  if (event === 'StopFailure') {
    const detail = oneLine(input.last_assistant_message || `The API failed (${input.error}).`, 300);
    return { ...seen, reason: 'api-error', detail };
  }
  if (event === 'Interrupt') return interrupted('You interrupted it.');
  if (seen) return seen;
  if (input.reason === 'clear') return interrupted('Its conversation was cleared.');
  return interrupted(event.startsWith('Session') ? 'Its conversation was closed.' : 'Its turn was cut short.');
}
