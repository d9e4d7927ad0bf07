// Codex, run headless.
import { writeAtomically } from '../../base/files.js';
import { recordsOf } from '../../base/locate.js';
import { askHost, launch, pickArguments } from '../headless.js';
import type { Host } from '../host.js';
import { compact } from './compact.js';
import { diagnose } from './doctor.js';
import { program } from './program.js';
import { type Memory, streamReader } from './stream.js';

const EXEC = ['exec', '--json', '--skip-git-repo-check'];
const MODEL_ARGUMENTS = ['-m', '--model', '-p', '--profile', '-c', '--config'];

export const host: Host = {
  name: 'codex',
  reportsCost: false,
  agentCommits: false,
  compact,
  diagnose,

  async billing(folder) {
    const { stdout, stderr } = askHost(program, folder, ['login', 'status']);
    const subscribed = /using ChatGPT/i.test(stdout + stderr) && !process.env.CODEX_API_KEY;
    return {
      text: subscribed ? 'Your ChatGPT subscription pays for this.' : 'An API key pays for this, by the token.',
      metered: !subscribed,
    };
  },

  async work(loop, input, listener) {
    const memory = (loop.owner.cursor ?? undefined) as Memory | undefined;
    // Given as config, so that the person's own --sandbox wins.
    const args = [
      ...EXEC,
      '-c',
      'sandbox_mode="workspace-write"',
      ...loop.settings.host_args,
      ...(memory ? ['resume', memory.thread] : []),
      '-',
    ];
    const run = await launch(
      program,
      { folder: loop.folder, args, input, onEvent: streamReader(memory, listener) },
      listener,
    );
    if (!run.failure || !run.memory) return run;
    const { thread, tokens: counted } = run.memory as Memory;
    const tokens = Math.max(counted, (await import('./usage.js')).tokensOfThread(thread));
    return { ...run, tokens: run.tokens + tokens - counted, memory: { thread, tokens } };
  },

  async review(loop, { prompt: input, schema }, supervision) {
    const schemaFile = recordsOf(loop, 'review.schema.json');
    writeAtomically(schemaFile, JSON.stringify(schema));
    const confined = [
      '--ephemeral',
      '--sandbox',
      'read-only',
      '--disable',
      'hooks',
      '--disable',
      'plugins',
      // The agent can write AGENTS.md, and must not instruct its own judge.
      '-c',
      'project_doc_max_bytes=0',
      '--output-schema',
      schemaFile,
    ];
    const args = [...EXEC, ...pickArguments(loop.settings.host_args, MODEL_ARGUMENTS), ...confined, '-'];
    const run = await launch(
      program,
      { folder: loop.folder, args, input, onEvent: streamReader(undefined, supervision) },
      supervision,
    );
    try {
      return { ...run, answer: JSON.parse(run.message.slice(run.message.search(/^\{/m))) };
    } catch {
      return run;
    }
  },
};
