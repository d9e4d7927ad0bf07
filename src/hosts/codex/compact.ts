// `codex exec` cannot compact on request, so this asks Codex's app server, in a short JSON-RPC dialogue.

import type { Writable } from 'node:stream';
import { onlyOptions } from '../arguments.js';
import type { Agent, Listener, Run } from '../host.js';
import { launch } from '../launch.js';
import type { RunTracker } from '../run-tracker.js';
import { CONFIG_OPTIONS } from './arguments.js';
import { program, providerOf } from './program.js';
import { failureOf, type Memory } from './stream.js';
import { transcriptOf } from './thread.js';

interface Message {
  id?: number;
  method?: string;
  error?: { message: string };
  params?: { turn?: { error?: { message: string } | null } };
}

/** What it spends shows in the thread's total, and so is counted with the next iteration. */
export async function compact(agent: Agent, folder: string, { thread }: Memory, listener: Listener): Promise<Run> {
  // The app server has no --oss or --model, so it is told what the thread has used.
  const provider = providerOf(transcriptOf(thread));
  const args = ['app-server', ...onlyOptions(agent.args, CONFIG_OPTIONS), ...provider.args, '--disable', 'plugins'];
  const steps = dialogue(thread, provider.model);

  function onEvent({ id, method, error, params }: Message, tracker: RunTracker, stdin: Writable): void {
    if (error) tracker.abandon({ kind: 'crash', detail: `Compaction failed: ${error.message}` });
    else if (id !== undefined && !method) stdin.write(steps[id + 1] ?? '');
    else if (method === 'turn/completed') {
      if (params?.turn?.error) tracker.run.failure = failureOf(params.turn.error.message);
      tracker.finished();
      stdin.end();
    }
  }
  return launch(program, { folder, args, env: agent.env, input: (stdin) => stdin.write(steps[0]), onEvent }, listener);
}

/** Each step is sent when the request of the one before has been answered. */
function dialogue(threadId: string, model: string | undefined): string[] {
  const steps = [
    [{ id: 0, method: 'initialize', params: { clientInfo: { name: 'ralph', version: '1' } } }],
    [{ method: 'initialized' }, { id: 1, method: 'thread/resume', params: { threadId, model } }],
    [{ id: 2, method: 'thread/compact/start', params: { threadId } }],
  ];
  return steps.map((messages) => messages.map((message) => `${JSON.stringify(message)}\n`).join(''));
}
