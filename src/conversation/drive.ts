// Takes a loop onward from wherever it stands: through its gates, then back to the agent or to the person.

import { writeAtomically } from '../base/files.js';
import { recordsOf } from '../base/locate.js';
import { catchingShutdown } from '../base/process.js';
import { confirmHandOver, judge, noteFor, readyIteration } from '../engine/advance.js';
import { interrupt, takeNotices, whileDriving } from '../engine/driver.js';
import type { Reply } from '../hosts/hooks.js';
import { slashName } from '../loop/caller.js';
import type { Evidence, Loop } from '../loop/loop.js';
import { update } from '../loop/loop.js';
import { feed, iterationOf } from '../loop/note.js';
import { pause } from '../loop/transitions.js';
import { bookmarkOf, commandsIn, inTurn, readOn, type Session, unbind, withBookmark } from './session.js';

export interface FeedOptions {
  /** How the feed travels: at a Stop, or as context that the host may cut. */
  via: 'stop' | 'context';
  /** The host has just shown the model the prompt itself. */
  promptIsKnown?: boolean;
  /** The command being run, which may still look as if it were waiting. */
  command?: string;
  /** Why the loop cannot have another iteration in this turn. */
  capped?: string;
}

const URGENT = ['cancel', 'pause', 'steer', 'skip', 'finish'].map(slashName);

export async function drive(session: Session, driven: Loop, how: FeedOptions): Promise<Reply> {
  const isNewConversation = bookmarkOf(driven) === null;
  let loop = isNewConversation ? whileDriving(driven, (now) => openBookmark(session, now)) : driven;
  const waiting = () => {
    const names = commandsIn(readOn(session, loop).waiting);
    return names[0] === how.command ? names.slice(1) : names;
  };

  let refusal: Evidence | undefined;
  const onEvidence = (evidence: Evidence) => {
    refusal = evidence.result === 'retry' ? evidence : undefined;
  };

  // A steer holds back even a bare promise, since a loop never completes with guidance undelivered.
  if (loop.status === 'running' && loop.phase === 'judging' && !waiting().includes(slashName('steer'))) {
    loop = await catchingShutdown(async (signal) => {
      const isOverruled = () => waiting().some((name) => URGENT.includes(name));
      const provider = () => session.protocol.providerOf(session.transcript, session.model);
      const judged = await judge(loop, { signal, isOverruled, onEvidence, provider });
      return signal.aborted
        ? interrupt(judged, 'interrupted', 'The host stopped the hook while the gates were running.')
        : judged;
    });
  }

  if (loop.owner.handed_at !== driven.owner.handed_at && loop.owner.session === session.id) return {};

  const [command] = loop.status === 'running' ? waiting() : [];
  if (command || (loop.status === 'running' && loop.phase === 'judging')) {
    const typed = command ? `/${command}` : 'your command';
    whileDriving(loop, (now) =>
      update(pause(now, 'user', `It made way for ${typed}.`, 'person'), { owner: { yielded: true } }),
    );
    unbind(session);
    return { show: yieldMessage(session, command) };
  }
  if (how.capped && loop.status === 'running') loop = interrupt(loop, 'host-cap', how.capped);
  const goesOn = loop.status === 'running' && loop.owner.session === session.id;
  if (goesOn) loop = await readyIteration(loop);
  const notices = loop.owner.session === session.id ? takeNotices(loop) : [];
  const reply = goesOn ? await handOver(session, loop, how, isNewConversation) : await reportStop(session, loop);
  const why = goesOn && refusal && reply.show ? ` (${refusal.gate}: ${refusal.detail})` : '';
  return { ...reply, show: [...notices, `${reply.show ?? ''}${why}`].join('\n').trim() || undefined };
}

export const openBookmark = ({ protocol, transcript }: Session, loop: Loop): Loop =>
  withBookmark(loop, { transcript, reader: protocol.openCursor(transcript) });

/** Tells the person that the loop has stopped, why, and what to type next. */
export async function reportStop(session: Session, loop: Loop): Promise<Reply> {
  unbind(session);
  if (loop.status === 'running') return { show: `Ralph loop ${loop.id} has moved to another session.` };
  const [{ summary }, { notifyOf }] = await Promise.all([import('../ui/summary.js'), import('../ui/notify.js')]);
  return { show: summary(loop, session.protocol.syntax), terminalSequence: notifyOf(loop) };
}

async function handOver(session: Session, loop: Loop, how: FeedOptions, isNewConversation: boolean): Promise<Reply> {
  const { contextLimit, fitsStop } = session.protocol;
  const elsewhere = loop.folder === session.folder ? '' : `\nThe loop's folder is ${loop.folder}.`;
  const note = (await noteFor(loop, isNewConversation)) + elsewhere;
  let text = how.promptIsKnown ? note : feed(loop, note);
  if (how.via === 'context' && text.length > contextLimit) {
    return { feed: '[Ralph] The task is too long for this message. Reply with just "Ready", and it follows in full.' };
  }
  if (how.via === 'stop' && !fitsStop(text)) {
    const file = recordsOf(loop, 'feed.md');
    writeAtomically(file, text);
    text = `The task is unchanged, and too long to repeat here. Read it, with this note, in ${file}.\n\n${note}`;
  }
  const next = confirmHandOver(loop, (now) => inTurn(withBookmark(now, { waits: undefined }), session.turn));
  return next ? { feed: text, show: `Ralph ${iterationOf(next)}` } : {};
}

function yieldMessage({ protocol }: Session, command: string | undefined): string | undefined {
  const ours = command && [...URGENT, ...['status', 'list', 'resume'].map(slashName)].includes(command);
  return ours
    ? undefined
    : `Ralph paused so that your command can run. Continue with ${protocol.syntax}${slashName('resume')}.`;
}
