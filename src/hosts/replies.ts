// A Stop hook of the person's can send the agent back to work after its final message, so one run has several.
import { findTags } from '../loop/tags.js';

const SIGNALS = ['promise', 'blocked', 'approval'];
const SIGNAL_TAG = new RegExp(`<(${SIGNALS.join('|')})>(?:(?!<\\1>).)*?</\\1>`, 'gis');

/** Makes one message of them. A promise or a question stands until a later reply gives another. */
export function joinReplies(replies: string[]): string {
  if (replies.length === 1) return replies[0] as string;
  const decisive = replies.findLastIndex(hasSignal);
  const standing = replies.map((reply, index) => (index < decisive ? reply.replace(SIGNAL_TAG, '') : reply));
  return standing.filter((reply) => reply.trim()).join('\n\n');
}

const hasSignal = (reply: string): boolean =>
  findTags(reply).some(({ name, meant }) => meant && SIGNALS.includes(name));
