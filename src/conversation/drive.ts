// Takes a loop onward from wherever it stands: through its gates, then back to the agent or to the person.

import { writeAtomically } from '../base/files.js';
import { recordsOf } from '../base/locate.js';
import { catchingShutdown } from '../base/process.js';
import { interrupt, takeNotices } from '../engine/driver.js';
import { judgeIteration } from '../engine/iteration.js';
import { confirmHandOver, noteFor, readyIteration } from '../engine/next-iteration.js';
import { settleFiles } from '../engine/settle.js';
import type { Reply } from '../hosts/hooks.js';
import { slashName, spell } from '../loop/caller.js';
import { belongsTo, type Evidence, type Loop, update } from '../loop/loop.js';
import { feed, iterationOf } from '../loop/note.js';
import { pause } from '../loop/transitions.js';
import { stillDrives, stillOwns, whileDriving } from '../store/driven.js';
import { parts } from './list.js';
import { bookmarkOf, commandsIn, inTurn, readOn, type Session, unbind, withBookmark, withLines } from './session.js';

export interface DriveOptions extends FeedOptions {
  /** The command being run, which may still look as if it were waiting. */
  command?: string;
  /** Why the loop cannot have another iteration in this turn. */
  capped?: string;
}

/** Typed during a loop, these cut the gates short. */
const URGENT = ['cancel', 'pause', 'steer', 'skip', 'finish'].map(slashName);
/** These say for themselves what has become of the loop. */
const SELF_EXPLAINING = [...URGENT, ...['status', 'list', 'report', 'resume'].map(slashName)];

interface FeedOptions {
  /** How the feed travels: at a Stop, or as context that the host may cut. */
  via: 'stop' | 'context';
  /** The host has just shown the model the prompt itself. */
  promptIsKnown?: boolean;
}

/** The Stop that follows can feed far more than a command can, and this costs no iteration. */
const ASK_FOR_STOP = '[Ralph] The task is too long for this message. Reply with just "Ready", and it follows in full.';

export async function drive(session: Session, driven: Loop, how: DriveOptions): Promise<Reply> {
  const isNewConversation = bookmarkOf(driven) === null;
  const opened = isNewConversation ? whileDriving(driven, (now) => openBookmark(session, now)) : driven;
  const { loop, sentBack } = await judgeIfDue(session, opened, how);
  const isHandedOverAlready = loop.owner.handed_at !== driven.owner.handed_at && belongsTo(loop, session.id);
  if (isHandedOverAlready) return {};

  if (stillDrives(driven, loop)) {
    const [command] = waitingCommands(session, loop, how);
    if (command || loop.phase === 'judging') return makeWay(session, loop, command);
  }
  const capped = how.capped ? interrupt(driven, 'host-cap', how.capped) : loop;
  const next = await (stillDrives(driven, capped) ? readyIteration(capped) : leaveFiles(driven, capped));
  const notices = belongsTo(next, session.id) ? takeNotices(next) : [];
  if (!stillDrives(driven, next)) return withLines(notices, await parts.report().reportStop(session, next));
  if (notices.length > 0) notices.push(...(await parts.report().announce(next)));

  const reply = await handOver(session, next, how, isNewConversation);
  const why = sentBack && reply.show ? ` (${sentBack.gate}: ${sentBack.detail})` : '';
  return withLines(notices, { ...reply, show: reply.show && reply.show + why });
}

/** `sentBack` is the last gate's evidence, if that gate sent the agent back. */
async function judgeIfDue(
  session: Session,
  loop: Loop,
  how: DriveOptions,
): Promise<{ loop: Loop; sentBack?: Evidence }> {
  const waiting = () => waitingCommands(session, loop, how);
  // A steer holds back even a bare promise, since a loop never completes with guidance undelivered.
  if (loop.status !== 'running' || loop.phase !== 'judging' || waiting().includes(slashName('steer'))) return { loop };

  let sentBack: Evidence | undefined;
  const judged = await catchingShutdown(async (signal) => {
    const next = await judgeIteration(loop, {
      signal,
      isOverruled: () => waiting().some((name) => URGENT.includes(name)),
      provider: () => session.protocol.providerOf(session.transcript, session.model),
      onEvidence(evidence) {
        sentBack = evidence.result === 'retry' ? evidence : undefined;
      },
    });
    return signal.aborted
      ? interrupt(next, 'interrupted', 'The host stopped the hook while the gates were running.')
      : next;
  });
  return { loop: judged, sentBack };
}

/** What the person has typed during the loop, which the host holds back until the turn ends. */
function waitingCommands(session: Session, loop: Loop, how: DriveOptions): string[] {
  const names = commandsIn(readOn(session, loop).waiting);
  return names[0] === how.command ? names.slice(1) : names;
}

/** Lets the turn end, so that the waiting command can run. */
function makeWay(session: Session, loop: Loop, command: string | undefined): Reply {
  const detail = `It made way for ${command ? `/${command}` : 'your command'}.`;
  const paused = whileDriving(loop, (now) =>
    update(pause(now, 'user', detail, 'person'), { owner: { yielded: true } }),
  );
  const notices = takeNotices(paused);
  unbind(session);
  if (command && SELF_EXPLAINING.includes(command)) return withLines(notices, {});
  const resume = spell(session.protocol.syntax, 'resume');
  return withLines(notices, { show: `Ralph paused so that your command can run. Continue with ${resume}.` });
}

const openBookmark = ({ protocol, transcript }: Session, loop: Loop): Loop =>
  withBookmark(loop, { transcript, reader: protocol.openCursor(transcript) });

/** A loop that another session has taken over is that one's to settle. */
const leaveFiles = async (driven: Loop, now: Loop): Promise<Loop> => (stillOwns(driven, now) ? settleFiles(now) : now);

/** Feeds the agent the prompt and the note, within what its host lets a hook say. */
async function handOver(session: Session, loop: Loop, how: FeedOptions, isNewConversation: boolean): Promise<Reply> {
  const { contextLimit, fitsStop } = session.protocol;
  const elsewhere = loop.folder === session.folder ? '' : `\nThe loop's folder is ${loop.folder}.`;
  const note = (await noteFor(loop, isNewConversation)) + elsewhere;
  let text = how.promptIsKnown ? note : feed(loop, note);
  if (how.via === 'context' && text.length > contextLimit) return { feed: ASK_FOR_STOP };
  if (how.via === 'stop' && !fitsStop(text)) {
    const file = recordsOf(loop, 'feed.md');
    writeAtomically(file, text);
    text = `The task is unchanged, and too long to repeat here. Read it, with this note, in ${file}.\n\n${note}`;
  }
  const next = confirmHandOver(loop, (now) => inTurn(withBookmark(now, { waits: undefined }), session.turn));
  return next ? { feed: text, show: `Ralph ${iterationOf(next)}` } : {};
}
