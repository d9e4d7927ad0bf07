// What the transcript of a headless thread says.
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { protocol } from './hooks.js';
import { codexHome } from './program.js';

export const tokensOfThread = (thread: string): number => protocol.read(null, transcriptOf(thread), 0).tokens;

/** Empty if the thread has none. */
export function transcriptOf(thread: string): string {
  const cwd = join(codexHome(), 'sessions');
  return globSync(`*/*/*/rollout-*-${thread}.jsonl`, { cwd, absolute: true })[0] ?? '';
}
