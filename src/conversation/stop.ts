// The Stop hook: the agent has ended its reply.

import { sizeOf } from '../base/json-lines.js';
import { endIteration, lookAtFiles } from '../engine/end-iteration.js';
import type { HookInput, Reply } from '../hosts/hooks.js';
import { belongsTo, isOpen, type Loop } from '../loop/loop.js';
import { spend } from '../loop/transitions.js';
import { workOf } from '../work/list.js';
import { awaitTasks } from './background.js';
import { onBrokenTurn } from './broken-turn.js';
import { drive, reportStop } from './drive.js';
import { readReply } from './reply.js';
import {
  bookmarkOf,
  drivenLoop,
  isAnotherProcess,
  isAnotherTurn,
  readOn,
  type Session,
  withBookmark,
} from './session.js';

export async function onStop(session: Session, input: HookInput): Promise<Reply> {
  const loop = drivenLoop(session);
  if (!loop || isBeingHandled(session, loop)) return {};
  // An iteration that has deleted the state file, as `git clean` does, is still recorded.
  const isRecorded = isOpen(loop) || loop.stopped_by === 'deletion';
  // A try that was under way at a cancel is set aside. What a later turn has changed is no try.
  const leavesTry = workOf(loop).abandoned && belongsTo(loop, session.id) && !isAnotherTurn(session, loop);
  if (!isRecorded && leavesTry) return drive(session, loop, { via: 'stop' });
  if (!belongsTo(loop, session.id) || !isRecorded) return reportStop(session, loop);
  const turnHasBroken = bookmarkOf(loop)?.unreported || (loop.status === 'running' && isAnotherTurn(session, loop));
  if (turnHasBroken) return onBrokenTurn(session, input);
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
  const filesAfter = await lookAtFiles(loop);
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
