// Codex reports tokens only when a turn completes. What a turn spent before it failed is in the thread's transcript.
import { homedir } from 'node:os';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { protocol } from './hooks.js';

export function tokensOfThread(thread: string): number {
  const cwd = join(process.env.CODEX_HOME || join(homedir(), '.codex'), 'sessions');
  const [file] = globSync(`*/*/*/rollout-*-${thread}.jsonl`, { cwd, absolute: true });
  return file ? protocol.read(null, file, 0).tokens : 0;
}
