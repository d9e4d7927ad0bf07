// What a driver does before an iteration: it gets the files ready, makes the note, and counts the hand-over.

import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { mask } from '../base/secrets.js';
import { firstFew } from '../base/text.js';
import type { Loop } from '../loop/loop.js';
import { note } from '../loop/note.js';
import { handOver } from '../loop/transitions.js';
import { workOf } from '../work/list.js';
import { once } from './driver.js';
import { stagesOf } from './list.js';
import { finishStep, settleFiles } from './settle.js';

/** Gets the files ready for the iteration that is due. A driver calls this before it makes the note. */
export async function readyIteration(due: Loop): Promise<Loop> {
  const loop = await settleFiles(due);
  return finishStep((await workOf(loop).begin?.(loop)) ?? loop);
}

/** The note for the iteration that is due, or for the one under way. */
export async function noteFor(loop: Loop, isNewConversation: boolean): Promise<string> {
  const due = handOver(loop, 0);
  const rules = stagesOf(due).flatMap((stage) => stage.rules?.(due) ?? []);
  const agenda = workOf(loop).agenda?.(loop) ?? [];
  return mask(note(due, { rules: [...mentionedFiles(loop), ...rules], agenda, isNewConversation }));
}

/** Counts the iteration, once the agent has what `noteFor` made of this very `loop`. */
export function confirmHandOver(loop: Loop, also: (loop: Loop) => Loop = (same) => same): Loop | undefined {
  return once(loop, (current) => also(handOver(current, Date.now(), loop.messages.guidance.length)));
}

const MENTION = /(?<![\w@.])@(?:"([^"\n]+)"|([^\s"`]+))/g;
/** A range of lines, or the punctuation of the sentence around it. */
const AFTER_NAME = /#L\d.*$|[，。；：、）].*$|[.,;:!?)\]']+$/;
const MOST_MENTIONS = 50;

/** A host attaches `@prd.md` only to a message that the person types, and loses it at a compaction. So the note names it. */
function mentionedFiles({ prompt, folder }: Loop): string[] {
  const mentions = [...prompt.matchAll(MENTION)].slice(0, MOST_MENTIONS);
  const names = mentions.map(([, inQuotes, bare = '']) => inQuotes ?? bare.replace(AFTER_NAME, ''));
  const files = [...new Set(names)].filter((name) => name && exists(folder, name));
  if (files.length === 0) return [];
  return [`Read these files that the task names, unless you still have their text: ${firstFew(files, 10).join(', ')}`];
}

function exists(folder: string, name: string): boolean {
  try {
    return Boolean(statSync(resolve(folder, name.replace(/^~(?=\/)/, homedir()))));
  } catch {
    // It is a package, a decorator or someone's handle.
    return false;
  }
}
