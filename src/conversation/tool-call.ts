// A call of one of Ralph's tools by the agent of a conversation.

import { fileURLToPath } from 'node:url';
import { readArgumentsOf, type Tool } from '../commands/tool.js';
import { stagesOf } from '../engine/list.js';
import { hookProtocolOf } from '../hosts/list.js';
import type { Caller } from '../loop/caller.js';
import { STAMP, type Stamp } from './before-tool.js';
import { drive } from './drive.js';
import { callerOf, type Session } from './session.js';

type Fields = Record<string, unknown>;

/** Codex starts the server in the plugin's folder, and names the project's with each call if asked by this name. */
export const SANDBOX_STATE = 'codex/sandbox-state-meta';

/** Returns what to tell the agent. `meta` is what the host has sent beside the arguments. */
export async function callTool(tool: Tool, { [STAMP]: stamp, ...args }: Fields, meta: Fields): Promise<string> {
  const session = sessionFrom(stamp as Stamp | undefined, meta);
  const caller: Caller = session
    ? { ...callerOf(session, 'agent'), permitted: session.permitted }
    : { actor: 'agent', syntax: '/', folder: folderFrom(meta), session: '' };
  const { text, drive: loop } = await tool.run(caller, readArgumentsOf(tool, args));
  if (!loop || !session) return text;
  // A tool call may time out, and the Stop hook may not.
  if (loop.phase === 'judging' && stagesOf(loop).some(({ slow }) => slow)) {
    return `${text}\nEnd your turn now; the gates run next.`;
  }
  const { feed, show } = await drive(session, loop, { via: 'context' });
  return `${text}\n\n${feed ?? show ?? 'End your turn now.'}`;
}

/** Where the host names the conversation itself, the stamp must agree with it. */
function sessionFrom(stamp: Stamp | undefined, meta: Fields): (Session & Stamp) | undefined {
  if (!stamp?.id || (meta.threadId ?? stamp.id) !== stamp.id) return undefined;
  return { ...stamp, protocol: hookProtocolOf(stamp.host) };
}

function folderFrom(meta: Fields): string {
  const folder = (meta[SANDBOX_STATE] as { sandboxCwd?: string } | undefined)?.sandboxCwd;
  if (folder) return folder.startsWith('file:') ? fileURLToPath(folder) : folder;
  return process.env.CLAUDE_PROJECT_DIR ?? process.cwd();
}
