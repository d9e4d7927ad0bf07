// The Stop hook.

import { sleep } from '../base/clock.js';
import { sizeOf } from '../base/json-lines.js';
import { collapse } from '../base/text.js';
import { takeNotices } from '../engine/driver.js';
import { endIteration, lookAtFiles } from '../engine/end-iteration.js';
import type { HookInput, Reading, Reply } from '../hosts/hooks.js';
import { belongsTo, isOpen, type Loop } from '../loop/loop.js';
import { spend } from '../loop/transitions.js';
import type * as Drive from './drive.js';
import { bookmarkOf, drivenLoop, readOn, type Session, withBookmark } from './session.js';

/** Loaded on demand, so that in a running loop it loads while git looks at the files. */
const driving = (): typeof Drive => require('./drive.js');

export async function onStop(session: Session, input: HookInput): Promise<Reply> {
  const loop = drivenLoop(session);
  if (!loop || isSomeoneElses(session, loop)) return {};
  // An iteration that has deleted the state file, as `git clean` does, is still recorded.
  const isRecorded = isOpen(loop) || loop.stopped_by === 'deletion';
  if (!belongsTo(loop, session.id) || !isRecorded) return driving().reportStop(session, loop);
  if (bookmarkOf(loop)?.untold || (loop.status === 'running' && isAnotherTurn(session, loop)))
    return (await import('./broken-turn.js')).onBrokenTurn(session, input);
  if (loop.phase !== 'working') return driving().drive(session, loop, { via: 'stop' });

  let reading = await readToEnd(session, loop, input);
  const message = finalMessage(session, input, reading);
  const bookmark = bookmarkOf(loop);
  let awaited = bookmark?.awaited?.filter((id) => input.background_tasks?.some((task) => task.id === id));
  if (loop.status === 'running' && input.background_tasks?.some(({ id }) => !awaited?.includes(id))) {
    const outcome = await (await import('./background.js')).awaitTasks(session, loop, input.background_tasks, message);
    if (outcome.reply) return outcome.reply;
    awaited = outcome.awaited;
    reading = readOn(session, loop);
  }

  const idle = input.stop_hook_active && !reading.usedTools ? (bookmark?.idle ?? 0) + 1 : 0;
  const account = (now: Loop) =>
    withBookmark(spend(now, reading), { transcript: session.transcript, reader: reading.cursor, idle, awaited });
  const [filesAfter, { drive }] = await Promise.all([lookAtFiles(loop), new Promise(setImmediate).then(driving)]);
  const ended = endIteration(loop, message, filesAfter, account);
  if (!ended) return {};
  const notices = takeNotices(ended);
  const reply = await drive(session, ended, { via: 'stop', capped: capReached(session, ended, idle) });
  return { ...reply, show: [...notices, reply.show].filter(Boolean).join('\n') || undefined };
}

/** A second copy of this hook has the same Stop in hand, or the conversation is open in two processes. */
function isSomeoneElses({ pid }: Session, { status, owner }: Loop): boolean {
  const { handed_at } = owner;
  const startedAt = Date.now() - process.uptime() * 1000;
  if (handed_at > startedAt && handed_at <= Date.now()) return true;
  return (
    status === 'running' &&
    owner.kind !== 'runner' &&
    (owner?.judge !== undefined || (owner?.process?.pid ?? pid) !== (pid ?? owner?.process?.pid))
  );
}

export const isAnotherTurn = ({ turn }: Session, { owner }: Loop): boolean =>
  Boolean(turn && owner?.turn && turn !== owner.turn);

/** Gives a host that writes its transcript late a moment to add the reply that has just ended. */
async function readToEnd(session: Session, loop: Loop, input: HookInput): Promise<Reading> {
  const deadline = Date.now() + (session.protocol.transcriptLag?.() ?? 0);
  for (; ; await sleep(15)) {
    const reading = readOn(session, loop);
    if (isUpToDate(reading, input) || Date.now() >= deadline) return reading;
  }
}

const isUpToDate = ({ message }: Reading, { last_assistant_message: last }: HookInput): boolean =>
  collapse(message).endsWith(collapse(last ?? ''));

/** The host passes only the last text block. The transcript has the others, if it is up to date. */
function finalMessage({ protocol }: Session, input: HookInput, reading: Reading): string {
  const last = input.last_assistant_message ?? '';
  const whole = last && isUpToDate(reading, input) ? reading.message : last;
  return protocol.unescape?.(whole) ?? whole;
}

function capReached({ protocol, transcript }: Session, loop: Loop, idle: number): string | undefined {
  const cap = protocol.continuationCap?.();
  if (!cap || idle < cap.most) return undefined;
  // With no transcript to show tool calls, changed files are the only sign of one.
  if (sizeOf(transcript) === 0 && loop.work.unchanged < cap.most) return undefined;
  return `The host ends a turn after ${cap.most} continuations with no tool call. ${cap.setting} raises that.`;
}
