// Feeds the agent the prompt and the note, within what its host lets a hook say.

import { writeAtomically } from '../base/files.js';
import { recordsOf } from '../base/locate.js';
import { confirmHandOver, noteFor } from '../engine/next-iteration.js';
import type { Reply } from '../hosts/hooks.js';
import type { Loop } from '../loop/loop.js';
import { feed, iterationOf } from '../loop/note.js';
import { inTurn, type Session, withBookmark } from './session.js';

export interface FeedOptions {
  /** How the feed travels: at a Stop, or as context that the host may cut. */
  via: 'stop' | 'context';
  /** The host has just shown the model the prompt itself. */
  promptIsKnown?: boolean;
}

/** The Stop that follows can feed far more than a command can, and this costs no iteration. */
const ASK_FOR_STOP = '[Ralph] The task is too long for this message. Reply with just "Ready", and it follows in full.';

export async function handOver(
  session: Session,
  loop: Loop,
  how: FeedOptions,
  isNewConversation: boolean,
): Promise<Reply> {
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
