// One conversation, as seen from a hook or a tool call.

import { identify } from '../base/process.js';
import type { HookInput, HookProtocol, Reading, Reply } from '../hosts/hooks.js';
import { agentEditsState } from '../hosts/list.js';
import type { Caller, Driver } from '../loop/caller.js';
import { belongsTo, hasRunner, type Loop, update } from '../loop/loop.js';
import { listLoops, loopOfSession, unbindSession } from '../store/catalogue.js';
import { readLoop, type Stored } from '../store/read.js';

/** Plain data, so that a hook can pass it on to the tool server. */
export interface Identity {
  id: string;
  folder: string;
  transcript: string;
  pid?: number;
  turn?: string;
  model?: string;
}

export type Session = Identity & { protocol: HookProtocol };

/** The loop's `cursor` while a conversation drives it. */
export interface Bookmark {
  transcript: string;
  reader: object;
  /** Continuations in a row with no tool call. */
  idle?: number;
  /** Background tasks that have had their wait, and how many waits this iteration has had. */
  awaited?: string[];
  waits?: number;
  /** Its turn has broken off, and the person has not been told yet. */
  unreported?: boolean;
}

export const sessionOf = (protocol: HookProtocol, input: HookInput): Session => ({
  protocol,
  id: input.session_id ?? '',
  folder: protocol.folderOf(input),
  transcript: input.transcript_path ?? '',
  pid: protocol.pid(),
  turn: protocol.turnOf(input),
  model: input.model,
});

export function callerOf({ protocol, id, folder, pid, turn }: Session, actor: Caller['actor']): Caller {
  const { host, syntax } = protocol;
  const process = pid ? identify(pid) : null;
  const driver: Driver = { host, kind: 'conversation', process, turn, agent_edits_state: agentEditsState(host) };
  return { actor, syntax, folder, session: id, driver };
}

export const bookmarkOf = (loop: Loop): Bookmark | null =>
  hasRunner(loop) ? null : (loop.owner.cursor as Bookmark | null);

export function readOn({ protocol, transcript }: Pick<Session, 'protocol' | 'transcript'>, loop: Loop): Reading {
  return protocol.read(bookmarkOf(loop)?.reader ?? null, transcript, loop.owner.handed_at);
}

export const withBookmark = (loop: Loop, changes: Partial<Bookmark>): Loop =>
  update(loop, { owner: { cursor: { ...loop.owner.cursor, ...changes } } });

export function isAnotherTurn({ turn }: Session, { owner }: Loop): boolean {
  return turn !== undefined && owner.turn !== undefined && turn !== owner.turn;
}

/** The same conversation can be open in two processes of its host. */
export function isAnotherProcess({ pid }: Session, { owner }: Loop): boolean {
  return pid !== undefined && owner.process !== null && pid !== owner.process.pid;
}

export const inTurn = (loop: Loop, turn: string | undefined): Loop => update(loop, { owner: { turn } });

/** The loop that this conversation drives, or drove until someone stopped it in mid-iteration. */
export function drivenLoop(session: Session): Loop | undefined {
  const place = loopOfSession(session.folder, session.id);
  if (place) return readLoop(place);
  // A state file that was written by hand comes with no session file, and an agent that replaces `.git` destroys that.
  const own = listLoops(session.folder).loops.filter(({ loop }) => belongsTo(loop, session.id));
  return own.find(wasRunning)?.loop;
}

export const unbind = (session: Session): void => unbindSession(session.folder, session.id);

/** The names of the commands among messages that are held back. */
export const commandsIn = (waiting: string[]): string[] =>
  waiting.flatMap((text) => /^\/(?:ralph-wiggum:)?([\w:-]+)(?:\s|$)/.exec(text)?.[1] ?? []);

/** Puts lines before what the reply shows the person. */
export function withLines(lines: string[], reply: Reply): Reply {
  return lines.length === 0 ? reply : { ...reply, show: [...lines, reply.show ?? []].flat().join('\n') };
}

function wasRunning({ loop, written, file }: Stored): boolean {
  return [loop.status, written.status, file?.document.fields.status].includes('running');
}
