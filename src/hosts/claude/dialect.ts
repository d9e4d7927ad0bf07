// Claude Code's hooks.
import { repositoryOf } from '../../store/locate.js';
import { homeOf } from '../conversation/concern.js';
import type { Dialect } from '../conversation/dialect.js';
import { type Cursor, cursorAt, readTranscript } from './transcript.js';

/** Above 10,000 characters the host replaces added context with a preview. */
const CONTEXT_LIMIT = 9900;

export const dialect: Dialect = {
  host: 'claude',
  door: '/',
  contextLimit: CONTEXT_LIMIT,
  pid: () => Number(process.env.CLAUDE_PID) || undefined,
  turnOf: (input) => input.prompt_id,
  openCursor: (file) => cursorAt(file, Date.now()),
  read: (cursor, file, handedAt) => readTranscript(cursor as Cursor | null, file, handedAt),
  clashes: async (folder) => (await import('./rivals.js')).clashesIn(folder),

  /** A loop starts in the project's folder, unless the conversation has moved into another of its worktrees. */
  folderOf(input) {
    const [project, current] = [homeOf('claude', input), input.cwd].map(repositoryOf);
    return current && current.commonDir === project?.commonDir && current.top !== project.top
      ? current.top
      : homeOf('claude', input);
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
    // A block reaches the model twice, but whole.
    if (hookEventName === 'Stop' && feed.length > CONTEXT_LIMIT)
      return { systemMessage: show, decision: 'block', reason: feed };
    return { systemMessage: show, hookSpecificOutput: { hookEventName, additionalContext: feed } };
  },
};
