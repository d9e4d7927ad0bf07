// Codex, run headless: one process for each prompt.

import { join } from 'node:path';
import { type Diagnosis, diagnosePackages, isCurrentCopy, ROOT } from '../../base/install.js';
import { textOf } from '../../base/locate.js';
import { answerIn } from '../answer.js';
import type { Agent, Host, Listener, OpenAgent, Prompt, Run } from '../host.js';
import { launch, withJsonFile } from '../launch.js';
import { askHost, locate } from '../program.js';
import { execArguments } from './arguments.js';
import { compact } from './compact.js';
import { billing, codexHome, program } from './program.js';
import {
  describePermissions,
  hasOwnSandbox,
  limitsOfAllow,
  sandboxArguments,
  warnings,
  windowsSandboxProblem,
} from './sandbox.js';
import { type Memory, StreamReader } from './stream.js';
import { tokensOfThread } from './thread.js';

interface Plugin {
  name: string;
  pluginId: string;
  marketplaceName: string;
  version: string;
  enabled: boolean;
}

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
  hasOwnSandbox,
  // Codex gives its hooks its whole environment, so the program is all that can be missing.
  ensureReachableFromHook: (folder) => void locate(program, folder),
  diagnose,
};

async function open(agent: Agent, folder: string): Promise<OpenAgent> {
  async function exec({ text, memory }: Prompt, listener: Listener, schemaFile?: string): Promise<Run> {
    const earlier = memory as Memory | undefined;
    const reader = new StreamReader(earlier, listener);
    const args = execArguments(agent, sandboxArguments(agent, folder), earlier?.thread, schemaFile);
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

async function diagnose(folder: string): Promise<Diagnosis[]> {
  const problem = windowsSandboxProblem([]);
  const diagnoses = diagnoseInstall(folder);
  return problem ? [...diagnoses, { ok: false, text: problem }] : diagnoses;
}

function diagnoseInstall(folder: string): Diagnosis[] {
  const ask = (...args: string[]) => askHost(program, { folder, args }).stdout;
  const version: Diagnosis = { ok: true, text: `Codex ${/\d+\.\d+\.\d+/.exec(ask('--version'))?.[0]}` };
  const { installed = [] }: { installed?: Plugin[] } = JSON.parse(ask('plugin', 'list', '--json') || '{}');
  const plugin = installed.find(({ name, enabled }) => name === 'ralph-wiggum' && enabled);
  if (!plugin) {
    const fix = `codex plugin marketplace add "${ROOT}", then: codex plugin add ralph-wiggum@ralph-wiggum`;
    return [
      version,
      { ok: false, text: `The plugin is not enabled in Codex, which only ralph run can do without. Run: ${fix}` },
    ];
  }
  const home = codexHome();
  const hooksOn = /^hooks\s.*\btrue$/m.test(ask('features', 'list'));
  const trusted = new RegExp(
    `^\\[hooks\\.state\\."${plugin.pluginId}:.*:stop:.*\\n(?:\\w.*\\n)*?trusted_hash`,
    'm',
  ).test(textOf(join(home, 'config.toml')));
  return [
    version,
    diagnoseCopy(join(home, 'plugins', 'cache', plugin.marketplaceName, plugin.name, plugin.version), plugin),
    { ok: hooksOn, text: hooksOn ? 'Hooks are on' : 'Hooks are off. Run: codex features enable hooks' },
    {
      ok: trusted,
      text: trusted
        ? "Ralph's hooks are trusted"
        : "Ralph's hooks are not trusted yet, so Codex skips them. Trust them in Codex under /hooks.",
    },
  ];
}

/** Codex runs a copy of the plugin, which an update of the npm package does not reach. */
function diagnoseCopy(copy: string, { pluginId }: Plugin): Diagnosis {
  const label = "The plugin's copy in Codex";
  if (isCurrentCopy(copy)) return diagnosePackages(copy, label);
  return { ok: false, text: `${label} differs from this install of Ralph. Run: codex plugin add ${pluginId}` };
}
