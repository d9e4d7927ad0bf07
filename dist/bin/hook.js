"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
const node_fs_1 = require("node:fs");
const relevance_js_1 = require("../conversation/relevance.js");
async function main([host = 'claude', mode]) {
    const input = { cwd: process.cwd(), ...JSON.parse(readInput()) };
    if (!(0, relevance_js_1.isRelevant)(host, input))
        return;
    const problem = (0, relevance_js_1.commandIn)(input)?.plugin === 'ralph-wiggum' && missingPackages();
    if (problem)
        return write(1, JSON.stringify({ decision: 'block', reason: problem }));
    const { handle, handleLostAnswer } = require('../conversation/events.js');
    const { output, wake } = await handle(host, mode, input);
    try {
        if (wake) {
            write(2, wake);
            process.exitCode = 2;
        }
        else if (output)
            write(1, JSON.stringify(output));
    }
    catch (error) {
        process.exitCode = 1;
        tryToWrite(2, `${handleLostAnswer(host, input, error)}\n`);
    }
}
main(process.argv.slice(2)).catch((error) => {
    const cause = missingPackages() ?? `${String(error).split('\n')[0]}. Run ralph doctor.`;
    const systemMessage = `Ralph's hook failed, so no loop is running: ${cause}`;
    if (!tryToWrite(1, JSON.stringify({ systemMessage })))
        tryToWrite(2, `${systemMessage}\n`);
});
function missingPackages() {
    try {
        const install = require('../base/install.js');
        return install.missingPackages();
    }
    catch {
        return undefined;
    }
}
function readInput() {
    const chunks = [];
    for (let read = 1; read > 0;) {
        const chunk = Buffer.allocUnsafe(2 ** 16);
        read = retrying(() => (0, node_fs_1.readSync)(0, chunk));
        chunks.push(chunk.subarray(0, read));
    }
    return Buffer.concat(chunks).toString();
}
function write(descriptor, text) {
    const bytes = Buffer.from(text);
    for (let at = 0; at < bytes.length;)
        at += retrying(() => (0, node_fs_1.writeSync)(descriptor, bytes, at));
}
function tryToWrite(descriptor, text) {
    try {
        write(descriptor, text);
        return true;
    }
    catch {
        return false;
    }
}
function retrying(transfer) {
    for (;;) {
        try {
            return transfer();
        }
        catch (error) {
            const { code } = error;
            if (code === 'EOF')
                return 0;
            if (code !== 'EAGAIN')
                throw error;
        }
    }
}
