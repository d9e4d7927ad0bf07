// The agent's tools, served over MCP.
import { fileURLToPath } from 'node:url';
import { fromJsonSchema, McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { messageOf } from '../base/errors.js';
import { manifest } from '../base/install.js';
import { readArgumentsOf, schemaOf, type Tool } from '../commands/tool.js';
import { tools } from '../commands/tools.js';
import { drive } from '../conversation/drive.js';
import { STAMP, type Stamp } from '../conversation/permission.js';
import { callerOf } from '../conversation/session.js';
import { gatesOf } from '../gates/list.js';
import { hookProtocolOf } from '../hosts/list.js';
import type { Caller } from '../loop/caller.js';

/** Codex starts the server in the plugin's folder, and names the project's with each call if asked by this name. */
const SANDBOX_STATE = 'codex/sandbox-state-meta';

export function serveTools(): void {
  serveStdio(() => {
    const server = new McpServer(
      { name: 'ralph', version: manifest().version },
      { capabilities: { tools: {}, experimental: { [SANDBOX_STATE]: {} } } },
    );
    // In a host that Ralph itself runs, the runner drives the loop.
    for (const tool of process.env.RALPH_JOB ? [] : tools) {
      const annotations = {
        readOnlyHint: tool.reads === true,
        destructiveHint: tool.powers !== undefined,
        openWorldHint: false,
      };
      const inputSchema = fromJsonSchema<Record<string, unknown>>(schemaOf(tool));
      server.registerTool(
        tool.name,
        { description: tool.description, inputSchema, annotations },
        async (args, { mcpReq }) => {
          try {
            return { content: [{ type: 'text', text: await call(tool, args, mcpReq._meta ?? {}) }] };
          } catch (error) {
            return { content: [{ type: 'text', text: messageOf(error) }], isError: true };
          }
        },
      );
    }
    return server;
  });
}

async function call(
  tool: Tool,
  { [STAMP]: given, ...args }: Record<string, unknown>,
  meta: Record<string, unknown>,
): Promise<string> {
  const stamp = given as Stamp | undefined;
  const session =
    stamp?.id && (meta.threadId ?? stamp.id) === stamp.id
      ? { ...stamp, protocol: hookProtocolOf(stamp.host) }
      : undefined;
  const caller: Caller = session
    ? { ...callerOf(session, 'agent'), permitted: session.permitted }
    : { actor: 'agent', syntax: '/', folder: folderFrom(meta), session: '' };
  const { text, drive: loop } = await tool.run(caller, readArgumentsOf(tool, args));
  if (!loop || !session) return text;
  // A tool call may time out, and the Stop hook may not.
  if (loop.phase === 'judging' && gatesOf(loop).some(({ slow }) => slow))
    return `${text}\nEnd your turn now; the gates run next.`;
  const { feed, show } = await drive(session, loop, { via: 'context' });
  return `${text}\n\n${feed ?? show ?? 'End your turn now.'}`;
}

function folderFrom(meta: Record<string, unknown>): string {
  const folder = (meta[SANDBOX_STATE] as { sandboxCwd?: string } | undefined)?.sandboxCwd;
  if (folder) return folder.startsWith('file:') ? fileURLToPath(folder) : folder;
  return process.env.CLAUDE_PROJECT_DIR ?? process.cwd();
}
