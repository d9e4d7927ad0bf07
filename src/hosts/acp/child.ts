// A conversation's hook may examine a reviewer or ask it for a review, and must never load the protocol's SDK. So a
// child process of Ralph's own does both. It reads a `ChildRequest` and prints a `Run`.
import { join } from 'node:path';
import type { Diagnosis } from '../../base/install.js';
import type { Agent, Listener, OpenAgent, Prompt, Run } from '../host.js';
import { launch } from '../launch.js';
import { locate } from '../program.js';
import type { RunTracker } from '../run-tracker.js';
import type { Profile } from './profile.js';

export interface ChildRequest {
  agent: Agent;
  folder: string;
  /** Without one, the agent is only examined, and the run's `answer` holds the diagnoses. */
  prompt?: Pick<Prompt, 'text' | 'schema' | 'budget'>;
  timeout: number;
}

const ENTRY_POINT = join(__dirname, '../../bin/acp-child.js');
const EXAMINATION_MS = 90_000;

export function openReviewer(profile: Profile, agent: Agent, folder: string): OpenAgent {
  return {
    prompt({ text, schema, budget }, listener) {
      const prompt = { text, schema, budget };
      return askChild(profile, { agent, folder, prompt, timeout: listener.timeout }, listener);
    },
    close: async () => {},
  };
}

export async function diagnose(profile: Profile, agent: Agent, folder: string): Promise<Diagnosis[]> {
  const installed = { ok: true, text: `${profile.program.label}: ${locate(profile.program, folder)}` };
  const listener = { timeout: EXAMINATION_MS, signal: new AbortController().signal };
  const { answer, failure } = await askChild(profile, { agent, folder, timeout: EXAMINATION_MS }, listener);
  return failure ? [installed, { ok: false, text: failure.detail }] : [installed, ...(answer as Diagnosis[])];
}

function askChild({ program }: Profile, request: ChildRequest, listener: Listener): Promise<Run> {
  const node = { ...program, command: process.execPath, override: undefined };
  const input = JSON.stringify(request);
  return launch(node, { folder: request.folder, args: [ENTRY_POINT], input, onEvent }, listener);
}

function onEvent(run: Run, tracker: RunTracker): void {
  if (run.delivered) tracker.delivered();
  Object.assign(tracker.run, run);
  tracker.finished();
}
