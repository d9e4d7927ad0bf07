"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.runAtTerminal = runAtTerminal;
const node_crypto_1 = require("node:crypto");
const node_fs_1 = require("node:fs");
const consumers_1 = require("node:stream/consumers");
const select_js_1 = require("../actions/select.js");
const files_js_1 = require("../base/files.js");
const process_js_1 = require("../base/process.js");
const list_js_1 = require("../hosts/list.js");
const drive_js_1 = require("./drive.js");
const host_notices_js_1 = require("./host-notices.js");
async function runAtTerminal(command, call) {
    const fromStdin = !command.loop && wantsStdin(call);
    const text = fromStdin ? (0, files_js_1.decode)(await (0, consumers_1.buffer)(limited(process.stdin))) : call.text;
    const earlier = command.loop ? (0, select_js_1.selectLoop)(call.caller, call.wanted, 'resume').loop : undefined;
    const host = await (0, list_js_1.hostNamed)(call.given.host ?? earlier?.settings.host ?? '');
    const remembered = earlier?.settings.host === host.name ? earlier.settings.host_args : [];
    const args = call.hostArgs.length > 0 ? call.hostArgs : remembered;
    const agent = { host: host.name, args, commands: [], readOnly: false };
    const hostNotices = await (0, host_notices_js_1.examineHost)(host, agent, earlier?.folder ?? call.caller.folder);
    const driver = {
        host: host.name,
        kind: 'runner',
        process: (0, process_js_1.identify)(process.pid),
        agent_edits_state: (0, list_js_1.agentEditsState)(host.name),
    };
    const outcome = await command.run({
        ...call,
        text,
        given: fromStdin ? { ...call.given, prompt_file: undefined } : call.given,
        caller: { ...call.caller, session: `runner-${(0, node_crypto_1.randomUUID)()}`, driver },
    });
    const started = outcome.drive;
    const lines = [outcome.text, ...hostNotices(started.settings)];
    if (!fromStdin && isPiped())
        lines.push('Warning: what is piped in is not read, since the loop has a prompt.');
    return (0, drive_js_1.driveAtTerminal)(started, lines.join('\n'), call.given.json === true);
}
function wantsStdin({ text, given }) {
    if (text)
        return text === '-' && !given.prompt_file;
    if (given.prompt_file)
        return given.prompt_file === '-';
    return !given.plan && !process.stdin.isTTY;
}
function isPiped() {
    const stdin = (0, node_fs_1.fstatSync)(0);
    return stdin.isFIFO() || (stdin.isFile() && stdin.size > 0);
}
async function* limited(input) {
    let size = 0;
    for await (const chunk of input) {
        yield chunk;
        size += chunk.length;
        if (size > 2 ** 20)
            return;
    }
}
