"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.runAtTerminal = runAtTerminal;
const node_fs_1 = require("node:fs");
const consumers_1 = require("node:stream/consumers");
const select_js_1 = require("../actions/select.js");
const files_js_1 = require("../base/files.js");
const text_js_1 = require("../base/text.js");
const headless_js_1 = require("../commands/headless.js");
const drive_js_1 = require("./drive.js");
async function runAtTerminal(command, call) {
    const fromStdin = !command.loop && wantsStdin(call);
    const text = fromStdin ? (0, files_js_1.decode)(await (0, consumers_1.buffer)(limited(process.stdin)), 'The prompt') : call.text;
    const earlier = command.loop ? (0, select_js_1.selectLoop)(call.caller, call.wanted, 'resume').loop : undefined;
    const outcome = await command.run({
        ...call,
        text,
        given: fromStdin ? { ...call.given, prompt_file: undefined } : call.given,
        caller: { ...(0, headless_js_1.asRunner)(call.caller, call.given.host ?? earlier?.settings.host ?? ''), announce },
    });
    const unread = !fromStdin && isPiped() ? ['Warning: what is piped in is not read, since the loop has a prompt.'] : [];
    if (!outcome.drive)
        return { ...outcome, warnings: [...(outcome.warnings ?? []), ...unread] };
    return (0, drive_js_1.driveAtTerminal)(outcome.drive, [outcome.text, ...unread].join('\n'), call.given.json === true);
}
function announce(text) {
    if (process.stderr.isTTY)
        console.error((0, text_js_1.inert)(text));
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
