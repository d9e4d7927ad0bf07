// A conversation has been opened, resumed or cleared. It tells the person of loops that are unfinished.

import { noteFor } from '../engine/next-iteration.js';
import type { HookInput, Reply } from '../hosts/hooks.js';
import { belongsTo, hasRunner, type Loop, update } from '../loop/loop.js';
import { feed } from '../loop/note.js';
import { listLoops } from '../store/catalogue.js';
import type { Stored } from '../store/read.js';
import { unfinishedLine } from '../ui/summary.js';
import { pauseBrokenTurn } from './broken-turn.js';
import { bookmarkOf, drivenLoop, type Session, unbind } from './session.js';

export function onSessionStart(session: Session, input: HookInput): Reply {
  const { loops, damaged } = listLoops(session.folder);
  const settled = loops.map((stored) =>
    hasLostItsTurn(session, stored, input) ? settle(session, stored.loop, input) : stored.loop,
  );
  return { show: damaged[0]?.problem ?? unfinishedLine(settled, session.protocol.syntax) };
}

/** It was last written as running in a conversation of this host, and that conversation's turn is over. */
function hasLostItsTurn(session: Session, { loop, written }: Stored, input: HookInput): boolean {
  if (written.status !== 'running' || loop.settings.host !== session.protocol.host || hasRunner(loop)) return false;
  const wasCleared = input.source === 'clear' && loop.owner.process?.pid === session.pid;
  const wasReopened = belongsTo(loop, session.id) && !loop.owner.process;
  return loop.status !== 'running' || wasCleared || wasReopened;
}

function settle(session: Session, loop: Loop, input: HookInput): Loop {
  const former = { ...session, id: loop.owner.session, transcript: bookmarkOf(loop)?.transcript ?? '' };
  const paused = pauseBrokenTurn(former, loop, { ...input, reason: input.source });
  unbind(former);
  return paused;
}

// After a compaction the agent gets the prompt and the note again.

/** One hook's context is limited, so hooks.json runs this once for each part. */
export async function onCompaction(session: Session, part: number): Promise<Reply> {
  const loop = drivenLoop(session);
  if (loop?.status !== 'running' || loop.phase !== 'working' || !belongsTo(loop, session.id)) return {};
  const note = await noteFor(update(loop, { messages: { guidance: [] } }), true);
  const whole = feed(loop, note);
  const room = session.protocol.contextLimit - 100;
  if (whole.length <= room) return part === 1 ? { feed: whole } : {};
  const parts = split(whole, room);
  const text = parts[part - 1];
  return text ? { feed: `[Ralph: the task, part ${part} of ${parts.length}]\n${text}` } : {};
}

/** Cuts after a line or a word where that wastes little room. */
function split(text: string, room: number): string[] {
  if (text.length <= room) return [text];
  const cut = ['\n', ' '].map((gap) => text.lastIndexOf(gap, room - 1) + 1).find((at) => at > room * 0.9) ?? room;
  return [text.slice(0, cut), ...split(text.slice(cut), room)];
}
