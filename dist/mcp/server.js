"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.serveTools = serveTools;
const server_1 = require("@modelcontextprotocol/server");
const stdio_1 = require("@modelcontextprotocol/server/stdio");
const errors_js_1 = require("../base/errors.js");
const install_js_1 = require("../base/install.js");
const tool_js_1 = require("../commands/tool.js");
const tools_js_1 = require("../commands/tools.js");
function serveTools(call, extension) {
    (0, stdio_1.serveStdio)(() => {
        const capabilities = { tools: {}, experimental: { [extension]: {} } };
        const server = new server_1.McpServer({ name: 'ralph', version: (0, install_js_1.manifest)().version }, { capabilities });
        if (!process.env.RALPH_JOB)
            for (const tool of tools_js_1.tools)
                register(server, tool, call);
        return server;
    });
}
function register(server, tool, call) {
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
