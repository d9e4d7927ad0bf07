"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.SANDBOX_STATE = void 0;
exports.callTool = callTool;
const node_url_1 = require("node:url");
const tool_js_1 = require("../commands/tool.js");
const list_js_1 = require("../engine/list.js");
const list_js_2 = require("../hosts/list.js");
const before_tool_js_1 = require("./before-tool.js");
const drive_js_1 = require("./drive.js");
const session_js_1 = require("./session.js");
exports.SANDBOX_STATE = 'codex/sandbox-state-meta';
async function callTool(tool, { [before_tool_js_1.STAMP]: stamp, ...args }, meta) {
    const session = sessionFrom(stamp, meta);
    const caller = session
        ? { ...(0, session_js_1.callerOf)(session, 'agent'), permitted: session.permitted }
        : { actor: 'agent', syntax: '/', folder: folderFrom(meta), session: '' };
    const { text, drive: loop } = await tool.run(caller, (0, tool_js_1.readArgumentsOf)(tool, args));
    if (!loop || !session)
        return text;
    if (loop.phase === 'judging' && (0, list_js_1.stagesOf)(loop).some(({ slow }) => slow)) {
        return `${text}\nEnd your turn now; the gates run next.`;
    }
    const { feed, show } = await (0, drive_js_1.drive)(session, loop, { via: 'context' });
    return `${text}\n\n${feed ?? show ?? 'End your turn now.'}`;
}
function sessionFrom(stamp, meta) {
    if (!stamp?.id || (meta.threadId ?? stamp.id) !== stamp.id)
        return undefined;
    return { ...stamp, protocol: (0, list_js_2.hookProtocolOf)(stamp.host) };
}
function folderFrom(meta) {
    const folder = meta[exports.SANDBOX_STATE]?.sandboxCwd;
    if (folder)
        return folder.startsWith('file:') ? (0, node_url_1.fileURLToPath)(folder) : folder;
    return process.env.CLAUDE_PROJECT_DIR ?? process.cwd();
}
