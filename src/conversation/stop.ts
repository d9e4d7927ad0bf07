// The Stop hook: the agent has ended its reply.

import { sleep } from '../base/clock.js';
import { sizeOf } from '../base/json-lines.js';
import { collapse } from '../base/text.js';
import { recordTools } from '../engine/conversation-tools.js';
import { endIteration, lookAtFiles } from '../engine/end-iteration.js';
import { MOST_WAITS, mayBeWaiting, waitForTasks } from '../hosts/background.js';
import type { HookInput, Reading, Reply } from '../hosts/hooks.js';
import { belongsTo, isOpen, type Loop } from '../loop/loop.js';
import { spend } from '../loop/transitions.js';
import { milliseconds } from '../loop/values.js';
import { asSpan } from '../store/activity.js';
import { whileDriving } from '../store/driven.js';
import { readLoop } from '../store/read.js';
import { workOf } from '../work/list.js';
import { drive } from './drive.js';
import { parts } from './list.js';
import {
  bookmarkOf,
  commandsIn,
  drivenLoop,
  inTurn,
  isAnotherProcess,
  isAnotherTurn,
  readOn,
  type Session,
  withBookmark,
} from './session.js';

type Tasks = NonNullable<HookInput['background_tasks']>;

export async function onStop(session: Session, input: HookInput): Promise<Reply> {
  const loop = drivenLoop(session);
  if (!loop || isBeingHandled(session, loop)) return {};
  // An iteration in which the state file was deleted is still recorded.
  const isRecorded = isOpen(loop) || loop.stopped_by === 'deletion';
  const isOwnTurn = belongsTo(loop, session.id) && !isAnotherTurn(session, loop);
  if (!isRecorded && isOwnTurn) recordTools(loop, session.transcript, readOn(session, loop).spans);
  // A try that was under way at a cancel is set aside. What a later turn has changed is no try.
  const leavesTry = workOf(loop).abandoned && isOwnTurn;
  if (!isRecorded && leavesTry) return drive(session, loop, { via: 'stop' });
  if (!belongsTo(loop, session.id) || !isRecorded) return parts.report().reportStop(session, loop);
  const turnHasBroken = bookmarkOf(loop)?.unreported || (loop.status === 'running' && isAnotherTurn(session, loop));
  if (turnHasBroken) return parts.brokenTurn().onBrokenTurn(session, input);
  if (loop.phase !== 'working') return drive(session, loop, { via: 'stop' });
  return finishIteration(session, loop, input);
}

async function finishIteration(session: Session, loop: Loop, input: HookInput): Promise<Reply> {
  let { reading, message } = await readReply(session, loop, input);
  const bookmark = bookmarkOf(loop);
  const background = input.background_tasks ?? [];
  let awaited = bookmark?.awaited?.filter((id) => background.some((task) => task.id === id));
  if (loop.status === 'running' && background.some(({ id }) => !awaited?.includes(id))) {
    const outcome = await awaitTasks(session, loop, background, message);
    if (outcome.reply) return outcome.reply;
    awaited = outcome.awaited;
    reading = readOn(session, loop);
  }

  const idle = input.stop_hook_active && !reading.usedTools ? (bookmark?.idle ?? 0) + 1 : 0;
  const position = { transcript: session.transcript, reader: reading.cursor, idle, awaited };
  recordTools(loop, session.transcript, reading.spans);
  // The person's other Stop hooks, such as a formatter, run beside this one.
  const filesAfter = await asSpan(loop, 'check', () => lookAtFiles(loop), performance.timeOrigin);
  const ended = endIteration(loop, message, filesAfter, (now) => withBookmark(spend(now, reading), position));
  return ended ? drive(session, ended, { via: 'stop', capped: capReached(session, ended, idle) }) : {};
}

/** A second copy of this hook has the same Stop in hand, or the conversation is open in two processes. */
function isBeingHandled(session: Session, loop: Loop): boolean {
  const { handed_at, judge, kind } = loop.owner;
  const startedAt = Date.now() - process.uptime() * 1000;
  if (handed_at > startedAt && handed_at <= Date.now()) return true;
  if (loop.status !== 'running' || kind === 'runner') return false;
  return judge !== undefined || isAnotherProcess(session, loop);
}

/** Why the host would end this turn whatever the hook says, if it would. */
function capReached({ protocol, transcript }: Session, loop: Loop, idle: number): string | undefined {
  const cap = protocol.continuationCap?.();
  if (!cap || idle < cap.most) return undefined;
  // With no transcript to show tool calls, changed files are the only sign of one.
  if (sizeOf(transcript) === 0 && loop.work.unchanged < cap.most) return undefined;
  return `The host ends a turn after ${cap.most} continuations with no tool call. ${cap.setting} raises that.`;
}

/** Reads the agent's final message. The host passes only its last text block, and the transcript has the others. */
async function readReply(
  session: Session,
  loop: Loop,
  input: HookInput,
): Promise<{ reading: Reading; message: string }> {
  const lastBlock = input.last_assistant_message ?? '';
  const isUpToDate = ({ message }: Reading) => collapse(message).endsWith(collapse(lastBlock));

  // A host that writes its transcript late gets a moment to add the reply that has just ended.
  const deadline = Date.now() + (session.protocol.transcriptLag?.() ?? 0);
  let reading = readOn(session, loop);
  while (!isUpToDate(reading) && Date.now() < deadline) {
    await sleep(15);
    reading = readOn(session, loop);
  }
  const whole = lastBlock && isUpToDate(reading) ? reading.message : lastBlock;
  return { reading, message: session.protocol.unescape?.(whole) ?? whole };
}

/** Has a reply if a task ended in time: the turn may then end, since the host wakes the agent with the result. */
async function awaitTasks(
  session: Session,
  loop: Loop,
  tasks: Tasks,
  message: string,
): Promise<{ reply?: Reply; awaited?: string[] }> {
  const { awaited = [], waits = 0 } = bookmarkOf(loop) ?? {};
  if (waits >= MOST_WAITS || !mayBeWaiting(message, loop.settings.completion_promise)) return { awaited };

  const types = tasks.filter(({ id }) => !awaited.includes(id)).map(({ type }) => type);
  const deadline = Date.now() + waitForTasks(types, milliseconds(loop.settings.background_wait));
  let seen = loop;
  while (Date.now() < deadline && readLoop(loop).status === 'running') {
    const { waiting, cursor } = readOn(session, seen);
    if (commandsIn(waiting).length > 0) break;
    if (waiting.some((text) => text.startsWith('<task-notification'))) {
      whileDriving(loop, (now) => inTurn(withBookmark(now, { waits: waits + 1 }), undefined));
      return { reply: { show: `Ralph: a background task has ended, and iteration ${loop.iteration} goes on.` } };
    }
    seen = withBookmark(seen, { reader: cursor });
    await sleep(200);
  }
  return { awaited: tasks.map(({ id }) => id) };
}
