// What a person is told when Ralph itself cannot go on.
import { fixFor, messageOf } from '../base/errors.js';
import { type Syntax, spell } from '../loop/caller.js';
import type { Loop } from '../loop/loop.js';

/** `loop` is the loop that the fault has stopped, if there is one. */
export function faultMessage(error: unknown, syntax: Syntax, loop?: Pick<Loop, 'id'>): string {
  const failure = `Ralph failed: ${causeOf(error)}.`;
  const fix = fixFor(error) ?? 'Run ralph doctor';
  if (!loop) return `${failure} ${fix}, then try again.`;
  return `${failure} Loop ${loop.id} has stopped, and its work is kept. ${fix}, then continue with ${spell(syntax, 'resume', loop)}.`;
}

/** The same, short enough for a notification. */
export const faultNews = (error: unknown): string => `has stopped: ${causeOf(error)}`;

const causeOf = (error: unknown): string => messageOf(error).trim().replace(/\.$/, '');
