// Codex, run headless: one process for each prompt.

import { answerIn } from '../answer.js';
import type { Agent, Host, Listener, OpenAgent, Prompt, Run } from '../host.js';
import { launch } from '../launch.js';
import { locate } from '../program.js';
import { withJsonFile } from '../temporary-file.js';
import { execArguments } from './arguments.js';
import { compact } from './compact.js';
import { diagnose } from './doctor.js';
import { billing } from './login.js';
import { program } from './program.js';
import { describePermissions, limitsOfAllow, warnings } from './sandbox.js';
import { type Memory, StreamReader } from './stream.js';
import { tokensOfThread } from './thread.js';

export const host: Host = {
  name: 'codex',
  reportsCost: false,
  canCompact: true,
  agentCommits: false,
  open,
  billing,
  warnings,
  limitsOfAllow,
  describePermissions,
  // Codex gives its hooks its whole environment, so the program is all that can be missing.
  ensureReachableFromHook: (folder) => void locate(program, folder),
  diagnose,
};

async function open(agent: Agent, folder: string): Promise<OpenAgent> {
  async function exec({ text, memory }: Prompt, listener: Listener, schemaFile?: string): Promise<Run> {
    const earlier = memory as Memory | undefined;
    const reader = new StreamReader(earlier, listener);
    const args = execArguments(agent, earlier?.thread, schemaFile);
    const run = await launch(program, { folder, args, env: agent.env, input: text, onEvent: reader.read }, listener);
    return run.failure ? withUnreportedTokens(run) : run;
  }

  async function prompt(prompt: Prompt, listener: Listener): Promise<Run> {
    const { schema } = prompt;
    if (!schema) return exec(prompt, listener);
    const run = await withJsonFile(
      () => schema,
      (file) => exec(prompt, listener, file),
    );
    return { ...run, answer: answerIn(run.message) };
  }

  return {
    prompt,
    compact: ({ memory }, listener) => compact(agent, folder, memory as Memory, listener),
    close: async () => {},
  };
}

/** Codex reports tokens only when a turn completes. What a turn spent before it failed is in the thread's transcript. */
async function withUnreportedTokens(run: Run): Promise<Run> {
  if (!run.memory) return run;
  const { thread, tokens: counted } = run.memory as Memory;
  const tokens = Math.max(counted, tokensOfThread(thread));
  return { ...run, tokens: run.tokens + tokens - counted, memory: { thread, tokens } };
}
