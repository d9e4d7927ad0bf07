"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.commandIn = commandIn;
exports.isRelevant = isRelevant;
const locate_js_1 = require("../base/locate.js");
const TYPED_COMMAND = /^\s*[$/](?:([\w-]+):)?(ralph(?:-[a-z]+)?|cancel-ralph|approve-action|help)(?:\s+|$)/;
const openedIn = (host, input) => (host === 'claude' && process.env.CLAUDE_PROJECT_DIR) || input.cwd;
function commandIn(input) {
    const typed = input.command_name === undefined ? (input.prompt ?? '') : `/${input.command_name} ${input.command_args ?? ''}`;
    const [head, plugin, name] = TYPED_COMMAND.exec(typed) ?? [];
    if (!head || !name || (name === 'help' && plugin !== 'ralph-wiggum'))
        return undefined;
    return {
        plugin: plugin ?? (input.command_name === undefined ? 'ralph-wiggum' : undefined),
        name,
        text: typed.slice(head.length),
    };
}
function isRelevant(host, input) {
    if (process.env.RALPH_JOB)
        return false;
    const folder = openedIn(host, input);
    if (input.tool_name?.includes('ralph') || commandIn(input))
        return true;
    if (input.hook_event_name === 'SessionStart' && input.source !== 'compact') {
        return (0, locate_js_1.foldersSeenFrom)(folder).some((each) => (0, locate_js_1.stateFilesIn)(each).length > 0);
    }
    if (!input.session_id)
        return false;
    return input.hook_event_name === 'StopFailure' || (0, locate_js_1.mayDriveLoop)(folder, input.session_id);
}
