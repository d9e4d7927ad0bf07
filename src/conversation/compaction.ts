// After a compaction the agent gets the prompt and the note again.

import { noteFor } from '../engine/next-iteration.js';
import type { Reply } from '../hosts/hooks.js';
import { belongsTo, update } from '../loop/loop.js';
import { feed } from '../loop/note.js';
import { drivenLoop, type Session } from './session.js';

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
