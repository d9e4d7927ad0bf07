// A turn can die with no Stop: Esc, an API error, a closed or killed host. Each leaves a paused loop that says why.
import { whileOwning } from '../../actions/driver.js';
import { endOrphan } from '../../actions/seat.js';
import { belongsTo, type Loop } from '../../loop/loop.js';
import { oneLine } from '../../loop/text.js';
import { pause, spend } from '../../loop/transitions.js';
import { listLoops } from '../../store/catalogue.js';
import { sleep } from '../../system/clock.js';
import { notifyOf } from '../../ui/notify.js';
import { summary, unfinishedLine } from '../../ui/summary.js';
import type { HookInput, Reading, Reply } from './dialect.js';
import { farewell } from './drive.js';
import { bookmarkOf, drivenLoop, letGo, readOn, type Session, withBookmark } from './session.js';

type Death = NonNullable<Reading['death']>;

/** The host shows nothing that these hooks say, so the person is told at the next event. */
const UNSEEN = ['Interrupt', 'StopFailure'];

export async function onTurnDied(session: Session, input: HookInput): Promise<Reply> {
  const loop = drivenLoop(session);
  if (!loop || input.agent_id) return {};
  if (!belongsTo(loop, session.id)) return farewell(session, loop);
  if (loop.status === 'running' && session.pid && loop.owner?.process && loop.owner.process.pid !== session.pid)
    return {};
  const unseen = UNSEEN.includes(input.hook_event_name);
  if (bookmarkOf(loop)?.untold) return unseen ? {} : remind(session, loop);
  // The reset time of a usage limit is only in the transcript, which may be written a moment after this hook starts.
  for (let tries = 0; input.error === 'rate_limit' && tries < 10 && !readOn(session, loop).death; tries++)
    await sleep(100);
  const rested = layToRest(session, loop, input);
  if (!unseen || rested.status !== 'paused') return farewell(session, rested);
  whileOwning(rested, (now) => withBookmark(now, { untold: true }));
  return { terminalSequence: notifyOf(rested) };
}

function remind(session: Session, loop: Loop): Reply {
  letGo(session);
  const { door } = session.dialect;
  return { show: unfinishedLine([loop], door) ?? summary(loop, door) };
}

export async function onSessionStart(session: Session, input: HookInput): Promise<Reply> {
  const { loops, damaged } = listLoops(session.folder);
  const settled = loops.map(({ loop, document }) => {
    const wasRunning =
      document?.fields.status === 'running' && loop.host === session.dialect.host && !loop.owner?.headless;
    const cleared = input.source === 'clear' && loop.owner?.process?.pid === session.pid;
    const reopened = belongsTo(loop, session.id) && !loop.owner?.process;
    if (!wasRunning || (loop.status === 'running' && !cleared && !reopened)) return loop;
    const former = { ...session, id: loop.session_id, transcript: bookmarkOf(loop)?.transcript ?? '' };
    const rested = layToRest(former, loop, { ...input, reason: input.source });
    letGo(former);
    return rested;
  });
  return { show: damaged[0]?.problem ?? unfinishedLine(settled, session.dialect.door) };
}

/** Pauses the loop, and counts what the broken iteration spent. */
function layToRest(session: Session, loop: Loop, input: HookInput): Loop {
  endOrphan(loop);
  const reading = readOn(session, loop);
  const { reason, detail, resetsAt = 0 } = causeOf(input, reading.death);
  return whileOwning(loop, (now) => {
    const counted = withBookmark(spend(now, reading), { transcript: session.transcript, reader: reading.cursor });
    return now.status === 'running'
      ? { ...pause(counted, reason, detail), wake_at: input.error ? resetsAt : 0 }
      : counted;
  });
}

function causeOf(
  { hook_event_name: event, reason, error, last_assistant_message }: HookInput,
  seen: Death | undefined,
): Death {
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
