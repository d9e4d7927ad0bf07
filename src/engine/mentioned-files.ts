// A host attaches `@prd.md` only to a message that the person types. The copy is lost at a compaction, and a prompt
// that a hook feeds gets none, so the note names such files.
import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { firstFew } from '../base/text.js';
import type { Loop } from '../loop/loop.js';

const MENTION = /(?<![\w@.])@(?:"([^"\n]+)"|([^\s"`]+))/g;
/** A range of lines, or the punctuation of the sentence around it. */
const AFTER_NAME = /#L\d.*$|[，。；：、）].*$|[.,;:!?)\]']+$/;
const MOST_MENTIONS = 50;

export function mentionedFiles({ prompt, folder }: Loop): string[] {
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
