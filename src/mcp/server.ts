// The agent's tools, served over MCP.
import { fromJsonSchema, McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { messageOf } from '../base/errors.js';
import { manifest } from '../base/install.js';
import { schemaOf, type Tool } from '../commands/tool.js';
import { tools } from '../commands/tools.js';

type Fields = Record<string, unknown>;
type CallTool = (tool: Tool, args: Fields, meta: Fields) => Promise<string>;

/** `extension` names what the host should send with each call. */
export function serveTools(call: CallTool, extension: string): void {
  serveStdio(() => {
    const capabilities = { tools: {}, experimental: { [extension]: {} } };
    const server = new McpServer({ name: 'ralph', version: manifest().version }, { capabilities });
    // In a host that Ralph itself runs, the runner drives the loop.
    if (!process.env.RALPH_JOB) for (const tool of tools) register(server, tool, call);
    return server;
  });
}

function register(server: McpServer, tool: Tool, call: CallTool): void {
  const annotations = {
    readOnlyHint: tool.reads === true,
    destructiveHint: tool.powers !== undefined,
    openWorldHint: false,
  };
  const inputSchema = fromJsonSchema<Fields>(schemaOf(tool));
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
