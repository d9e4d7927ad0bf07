// A reviewer may be asked from a conversation's hook, which must never load the protocol's SDK. So each review is held
// by a process of Ralph's own, which reads a `ReviewRequest` and prints a `Run`.
import { join } from 'node:path';
import type { Agent, OpenAgent, Prompt, Run } from '../host.js';
import { launch } from '../launch.js';
import type { RunTracker } from '../run-tracker.js';
import type { Profile } from './profile.js';

export interface ReviewRequest {
  agent: Agent;
  folder: string;
  prompt: Pick<Prompt, 'text' | 'schema' | 'budget'>;
  timeout: number;
}

const ENTRY_POINT = join(__dirname, '../../bin/acp-review.js');

export function openReviewer({ program }: Profile, agent: Agent, folder: string): OpenAgent {
  const node = { ...program, command: process.execPath, override: undefined };
  return {
    prompt({ text, schema, budget }, listener) {
      const request: ReviewRequest = { agent, folder, prompt: { text, schema, budget }, timeout: listener.timeout };
      return launch(node, { folder, args: [ENTRY_POINT], input: JSON.stringify(request), onEvent }, listener);
    },
    close: async () => {},
  };
}

function onEvent(run: Run, tracker: RunTracker): void {
  if (run.delivered) tracker.delivered();
  Object.assign(tracker.run, run);
  tracker.finished();
}
