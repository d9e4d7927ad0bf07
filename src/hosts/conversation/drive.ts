// Takes a loop onward from wherever it stands: through its gates, then back to the agent or to the person.
import { confirmHandOver, judge, noteFor } from '../../actions/advance.js';
import { interrupt, whileDriving } from '../../actions/driver.js';
import { slashName } from '../../loop/caller.js';
import { feed, iterationOf } from '../../loop/feed.js';
import type { Evidence, Loop } from '../../loop/loop.js';
import { pause } from '../../loop/transitions.js';
import { writeAtomically } from '../../store/files.js';
import { recordsOf } from '../../store/locate.js';
import { catchingShutdown } from '../../system/process.js';
import type { Reply } from './dialect.js';
import { bookmarkOf, commandsIn, inTurn, letGo, readOn, type Session, withBookmark } from './session.js';

export interface Passage {
  /** How the feed travels: at a Stop, or as context that the host may cut. */
  via: 'stop' | 'context';
  /** The host has just shown the model the prompt itself. */
  promptIsKnown?: boolean;
  /** The command being run, which may still look as if it were waiting. */
  command?: string;
  /** Why the loop cannot have another iteration in this turn. */
  capped?: string;
}

const URGENT = ['cancel', 'pause', 'steer', 'finish'].map(slashName);

export async function drive(session: Session, driven: Loop, passage: Passage): Promise<Reply> {
  const newcomer = bookmarkOf(driven) === null;
  let loop = newcomer ? whileDriving(driven, (now) => openBookmark(session, now)) : driven;
  const waiting = () => {
    const names = commandsIn(readOn(session, loop).waiting);
    return names[0] === passage.command ? names.slice(1) : names;
  };

  let refusal: Evidence | undefined;
  const onEvidence = (evidence: Evidence) => {
    refusal = evidence.result === 'retry' ? evidence : undefined;
  };

  // A steer holds back even a bare promise, since a loop never completes with guidance undelivered.
  if (loop.status === 'running' && loop.phase === 'judging' && !waiting().includes(slashName('steer'))) {
    loop = await catchingShutdown(async (signal) => {
      const isOverruled = () => waiting().some((name) => URGENT.includes(name));
      const judged = await judge(loop, { signal, isOverruled, onEvidence });
      return signal.aborted
        ? interrupt(judged, 'interrupted', 'The host stopped the hook while the gates were running.')
        : judged;
    });
  }

  if (loop.handed_at !== driven.handed_at && loop.session_id === session.id) return {};

  const [command] = loop.status === 'running' ? waiting() : [];
  if (command || (loop.status === 'running' && loop.phase === 'judging')) {
    const typed = command ? `/${command}` : 'your command';
    whileDriving(loop, (now) => ({ ...pause(now, 'user', `It made way for ${typed}.`), yielded: true }));
    letGo(session);
    return { show: yieldMessage(session, command) };
  }
  if (passage.capped && loop.status === 'running') loop = interrupt(loop, 'host-cap', passage.capped);
  if (loop.status !== 'running' || loop.session_id !== session.id) return farewell(session, loop);
  const reply = await handOver(session, loop, passage, newcomer);
  return refusal && reply.show ? { ...reply, show: `${reply.show} (${refusal.gate}: ${refusal.detail})` } : reply;
}

export const openBookmark = ({ dialect, transcript }: Session, loop: Loop): Loop =>
  withBookmark(loop, { transcript, reader: dialect.openCursor(transcript) });

/** Tells the person that the loop has stopped, why, and what to type next. */
export async function farewell(session: Session, loop: Loop): Promise<Reply> {
  letGo(session);
  if (loop.status === 'running') return { show: `Ralph loop ${loop.id} has moved to another session.` };
  const [{ summary }, { notifyOf }] = await Promise.all([import('../../ui/summary.js'), import('../../ui/notify.js')]);
  return { show: summary(loop, session.dialect.door), terminalSequence: notifyOf(loop) };
}

async function handOver(session: Session, loop: Loop, passage: Passage, newcomer: boolean): Promise<Reply> {
  const { contextLimit, fitsStop } = session.dialect;
  const elsewhere = loop.folder === session.folder ? '' : `\nThe loop's folder is ${loop.folder}.`;
  const note = (await noteFor(loop, newcomer)) + elsewhere;
  let text = passage.promptIsKnown ? note : feed(loop, note);
  if (passage.via === 'context' && text.length > contextLimit) {
    return { feed: '[Ralph] The task is too long for this message. Reply with just "Ready", and it follows in full.' };
  }
  if (passage.via === 'stop' && !fitsStop(text)) {
    const file = recordsOf(loop, 'feed.md');
    writeAtomically(file, text);
    text = `The task is unchanged, and too long to repeat here. Read it, with this note, in ${file}.\n\n${note}`;
  }
  const next = confirmHandOver(loop, (now) => inTurn(withBookmark(now, { waits: undefined }), session.turn));
  return next ? { feed: text, show: `Ralph ${iterationOf(next)}` } : {};
}

function yieldMessage({ dialect }: Session, command: string | undefined): string | undefined {
  const ours = command && [...URGENT, ...['status', 'list', 'resume'].map(slashName)].includes(command);
  return ours
    ? undefined
    : `Ralph paused so that your command can run. Continue with ${dialect.door}${slashName('resume')}.`;
}
