// The quick look that every hook event gets. It imports next to nothing, since most events have nothing to do with Ralph.
import { foldersSeenFrom, mayDriveLoop, stateFilesIn } from '../base/locate.js';
import type { HookInput } from '../hosts/hooks.js';

const TYPED_COMMAND = /^\s*[$/](?:([\w-]+):)?(ralph(?:-[a-z]+)?|cancel-ralph|approve-action|help)(?:\s+|$)/;

/** The folder that a conversation was opened in. Claude Code moves `cwd` along with the agent. */
const openedIn = (host: string, input: HookInput): string =>
  (host === 'claude' && process.env.CLAUDE_PROJECT_DIR) || input.cwd;

/** A command that may be ours: as Claude Code reports it, or at the start of a Codex prompt. */
export function commandIn(input: HookInput): { plugin?: string; name: string; text: string } | undefined {
  const typed =
    input.command_name === undefined ? (input.prompt ?? '') : `/${input.command_name} ${input.command_args ?? ''}`;
  const [head, plugin, name] = TYPED_COMMAND.exec(typed) ?? [];
  if (!head || !name || (name === 'help' && plugin !== 'ralph-wiggum')) return undefined;
  return {
    plugin: plugin ?? (input.command_name === undefined ? 'ralph-wiggum' : undefined),
    name,
    text: typed.slice(head.length),
  };
}

export function isRelevant(host: string, input: HookInput): boolean {
  if (process.env.RALPH_JOB) return false;
  const folder = openedIn(host, input);
  if (input.tool_name?.includes('ralph') || commandIn(input)) return true;
  if (input.hook_event_name === 'SessionStart' && input.source !== 'compact') {
    return foldersSeenFrom(folder).some((each) => stateFilesIn(each).length > 0);
  }
  if (!input.session_id) return false;
  return input.hook_event_name === 'StopFailure' || mayDriveLoop(folder, input.session_id);
}
