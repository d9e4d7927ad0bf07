// Claude Code's hooks.

import { repositoryOf } from '../../base/locate.js';
import type { HookProtocol } from '../hooks.js';
import { clashesIn } from './settings.js';
import { type Cursor, cursorAt, lastModel, readTranscript } from './transcript.js';

/** Above 10,000 characters the host replaces added context with a preview. */
const CONTEXT_LIMIT = 9900;

/** Above 50,000 it cuts the middle out of a block. */
const BLOCK_LIMIT = 50_000;

/** The lines that fit into a block, and the rest. */
function splitForStop(feed: string): [block: string, rest: string] {
  const cut = feed.length > BLOCK_LIMIT ? feed.lastIndexOf('\n', BLOCK_LIMIT) : feed.length;
  return [feed.slice(0, cut), feed.slice(cut).trimStart()];
}

/** A hook inherits the conversation's provider. Given as settings, it also wins over one that a settings file names. */
function providerVariables(): NodeJS.ProcessEnv {
  const choosesProvider = /^(ANTHROPIC_\w*BASE_URL|CLAUDE_CODE_USE_(BEDROCK|VERTEX|FOUNDRY))$/;
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => choosesProvider.test(name)));
}

export const protocol: HookProtocol = {
  host: 'claude',
  syntax: '/',
  contextLimit: CONTEXT_LIMIT,
  fitsStop: (feed) => splitForStop(feed)[1].length <= CONTEXT_LIMIT,
  pid: () => Number(process.env.CLAUDE_PID) || undefined,
  turnOf: (input) => input.prompt_id,
  providerOf: (file, model = lastModel(file)) => ({
    model,
    args: ['--settings', JSON.stringify({ env: providerVariables() })],
  }),
  openCursor: (file) => cursorAt(file, Date.now()),
  read: (cursor, file, handedAt) => readTranscript(cursor as Cursor | null, file, handedAt),
  // The interactive screen often runs a Stop hook before it has written the reply down. `--print` does not.
  transcriptLag: () => ((process.env.CLAUDE_CODE_ENTRYPOINT ?? 'sdk-cli') === 'sdk-cli' ? 0 : 1000),
  clashes: async (folder) => clashesIn(folder),

  /** A loop starts in the project's folder, unless the conversation has moved into another of its worktrees. */
  folderOf(input) {
    const home = process.env.CLAUDE_PROJECT_DIR || input.cwd;
    const [project, current] = [home, input.cwd].map(repositoryOf);
    return current && current.commonDir === project?.commonDir && current.top !== project.top ? current.top : home;
  },

  continuationCap() {
    const cap = Number(process.env.CLAUDE_CODE_STOP_HOOK_BLOCK_CAP || 8);
    return cap > 0 ? { most: cap, setting: 'CLAUDE_CODE_STOP_HOOK_BLOCK_CAP' } : undefined;
  },

  permit: (_input, verdict, reason) => ({
    permitted: verdict === 'ask',
    decision: verdict === 'default' ? {} : { permissionDecision: verdict, permissionDecisionReason: reason },
  }),

  format({ hook_event_name: hookEventName }, { show, feed, blocks, terminalSequence }) {
    const common = { terminalSequence };
    if (blocks)
      return {
        ...common,
        decision: 'block',
        reason: show,
        hookSpecificOutput: { hookEventName, suppressOriginalPrompt: true },
      };
    if (feed === undefined) return { ...common, systemMessage: show };
    // A block reaches the model twice, but it takes five times as much.
    const [reason, additionalContext] =
      hookEventName === 'Stop' && feed.length > CONTEXT_LIMIT ? splitForStop(feed) : ['', feed];
    return {
      systemMessage: show,
      ...(reason && { decision: 'block', reason }),
      ...(additionalContext && { hookSpecificOutput: { hookEventName, additionalContext } }),
    };
  },
};
