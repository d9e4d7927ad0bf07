"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.serveTools = serveTools;
const node_url_1 = require("node:url");
const server_1 = require("@modelcontextprotocol/server");
const stdio_1 = require("@modelcontextprotocol/server/stdio");
const errors_js_1 = require("../base/errors.js");
const install_js_1 = require("../base/install.js");
const tool_js_1 = require("../commands/tool.js");
const tools_js_1 = require("../commands/tools.js");
const drive_js_1 = require("../conversation/drive.js");
const permission_js_1 = require("../conversation/permission.js");
const session_js_1 = require("../conversation/session.js");
const list_js_1 = require("../gates/list.js");
const list_js_2 = require("../hosts/list.js");
const SANDBOX_STATE = 'codex/sandbox-state-meta';
function serveTools() {
    (0, stdio_1.serveStdio)(() => {
        const server = new server_1.McpServer({ name: 'ralph', version: (0, install_js_1.manifest)().version }, { capabilities: { tools: {}, experimental: { [SANDBOX_STATE]: {} } } });
        for (const tool of process.env.RALPH_JOB ? [] : tools_js_1.tools) {
            const annotations = {
                readOnlyHint: tool.reads === true,
                destructiveHint: tool.powers !== undefined,
                openWorldHint: false,
            };
            const inputSchema = (0, server_1.fromJsonSchema)((0, tool_js_1.schemaOf)(tool));
            server.registerTool(tool.name, { description: tool.description, inputSchema, annotations }, async (args, { mcpReq }) => {
                try {
                    return { content: [{ type: 'text', text: await call(tool, args, mcpReq._meta ?? {}) }] };
                }
                catch (error) {
                    return { content: [{ type: 'text', text: (0, errors_js_1.messageOf)(error) }], isError: true };
                }
            });
        }
        return server;
    });
}
async function call(tool, { [permission_js_1.STAMP]: given, ...args }, meta) {
    const stamp = given;
    const session = stamp?.id && (meta.threadId ?? stamp.id) === stamp.id
        ? { ...stamp, protocol: (0, list_js_2.hookProtocolOf)(stamp.host) }
        : undefined;
    const caller = session
        ? { ...(0, session_js_1.callerOf)(session, 'agent'), permitted: session.permitted }
        : { actor: 'agent', syntax: '/', folder: folderFrom(meta), session: '' };
    const { text, drive: loop } = await tool.run(caller, (0, tool_js_1.readArgumentsOf)(tool, args));
    if (!loop || !session)
        return text;
    if (loop.phase === 'judging' && (0, list_js_1.gatesOf)(loop).some(({ slow }) => slow))
        return `${text}\nEnd your turn now; the gates run next.`;
    const { feed, show } = await (0, drive_js_1.drive)(session, loop, { via: 'context' });
    return `${text}\n\n${feed ?? show ?? 'End your turn now.'}`;
}
function folderFrom(meta) {
    const folder = meta[SANDBOX_STATE]?.sandboxCwd;
    if (folder)
        return folder.startsWith('file:') ? (0, node_url_1.fileURLToPath)(folder) : folder;
    return process.env.CLAUDE_PROJECT_DIR ?? process.cwd();
}
