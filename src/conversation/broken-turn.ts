// A turn can die with no Stop: Esc, an API error, a closed or killed host. Each leaves a paused loop that says why.

import { endOrphan } from '../actions/ownership.js';
import { sleep } from '../base/clock.js';
import { oneLine } from '../base/text.js';
import { whileOwning } from '../engine/driver.js';
import type { HookInput, Reading, Reply } from '../hosts/hooks.js';
import { belongsTo, hasRunner, type Loop, update } from '../loop/loop.js';
import { pause, spend } from '../loop/transitions.js';
import { listLoops } from '../store/catalogue.js';
import { notifyOf } from '../ui/notify.js';
import { summary, unfinishedLine } from '../ui/summary.js';
import { reportStop } from './drive.js';
import { bookmarkOf, drivenLoop, readOn, type Session, unbind, withBookmark } from './session.js';

type TurnFailure = NonNullable<Reading['failure']>;

/** The host shows nothing that these hooks say, so the person is told at the next event. */
const UNSEEN = ['Interrupt', 'StopFailure'];

export async function onBrokenTurn(session: Session, input: HookInput): Promise<Reply> {
  const loop = drivenLoop(session);
  if (!loop || input.agent_id) return {};
  if (!belongsTo(loop, session.id)) return reportStop(session, loop);
  if (loop.status === 'running' && session.pid && loop.owner.process && loop.owner.process.pid !== session.pid)
    return {};
  const unseen = UNSEEN.includes(input.hook_event_name);
  if (bookmarkOf(loop)?.untold) return unseen ? {} : remind(session, loop);
  // The reset time of a usage limit is only in the transcript, which may be written a moment after this hook starts.
  for (let tries = 0; input.error === 'rate_limit' && tries < 10 && !readOn(session, loop).failure; tries++)
    await sleep(100);
  const paused = pauseBrokenTurn(session, loop, input);
  if (!unseen || paused.status !== 'paused') return reportStop(session, paused);
  whileOwning(paused, (now) => withBookmark(now, { untold: true }));
  return { terminalSequence: notifyOf(paused) };
}

function remind(session: Session, loop: Loop): Reply {
  unbind(session);
  const { syntax } = session.protocol;
  return { show: unfinishedLine([loop], syntax) ?? summary(loop, syntax) };
}

export async function onSessionStart(session: Session, input: HookInput): Promise<Reply> {
  const { loops, damaged } = listLoops(session.folder);
  const settled = loops.map(({ loop, written }) => {
    const wasRunning = written.status === 'running' && loop.settings.host === session.protocol.host && !hasRunner(loop);
    const cleared = input.source === 'clear' && loop.owner.process?.pid === session.pid;
    const reopened = belongsTo(loop, session.id) && !loop.owner.process;
    if (!wasRunning || (loop.status === 'running' && !cleared && !reopened)) return loop;
    const former = { ...session, id: loop.owner.session, transcript: bookmarkOf(loop)?.transcript ?? '' };
    const paused = pauseBrokenTurn(former, loop, { ...input, reason: input.source });
    unbind(former);
    return paused;
  });
  return { show: damaged[0]?.problem ?? unfinishedLine(settled, session.protocol.syntax) };
}

/** Pauses the loop, and counts what the broken iteration spent. */
function pauseBrokenTurn(session: Session, loop: Loop, input: HookInput): Loop {
  endOrphan(loop);
  const reading = readOn(session, loop);
  const { reason, detail, resetsAt = 0 } = causeOf(input, reading.failure);
  return whileOwning(loop, (now) => {
    const counted = withBookmark(spend(now, reading), { transcript: session.transcript, reader: reading.cursor });
    return now.status === 'running'
      ? update(pause(counted, reason, detail), { owner: { wake_at: input.error ? resetsAt : 0 } })
      : counted;
  });
}

function causeOf(
  { hook_event_name: event, reason, error, last_assistant_message }: HookInput,
  seen: TurnFailure | undefined,
): TurnFailure {
  if (event === 'StopFailure')
    return {
      ...seen,
      reason: 'api-error',
      detail: oneLine(last_assistant_message || `The API failed (${error}).`, 300),
    };
  if (event === 'Interrupt') return { reason: 'interrupted', detail: 'You interrupted it.' };
  if (seen) return seen;
  if (reason === 'clear') return { reason: 'interrupted', detail: 'Its conversation was cleared.' };
  return {
    reason: 'interrupted',
    detail: event.startsWith('Session') ? 'Its conversation was closed.' : 'Its turn was cut short.',
  };
}
