// What the transcript of a headless thread says.

import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import type { Span } from '../../loop/activity.js';
import { protocol } from './hooks.js';
import { codexHome } from './program.js';

export const tokensOfThread = (thread: string): number => protocol.read(null, transcriptOf(thread), 0).tokens;

/** Empty if the thread has none. */
export function transcriptOf(thread: string): string {
  const cwd = join(codexHome(), 'sessions');
  return globSync(`*/*/*/rollout-*-${thread}.jsonl`, { cwd, absolute: true })[0] ?? '';
}

/** The stream leaves out a command that has run into the sandbox, though it may have changed files first. */
export function toolsOfThread(thread: string, since: number): Span[] {
  const { spans } = protocol.read(null, transcriptOf(thread), since);
  return spans.map((span) => ({ ...span, to: span.to ?? Date.now() }));
}
