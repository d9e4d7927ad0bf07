"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.openReviewer = openReviewer;
exports.diagnose = diagnose;
const node_path_1 = require("node:path");
const launch_js_1 = require("../launch.js");
const program_js_1 = require("../program.js");
const ENTRY_POINT = (0, node_path_1.join)(__dirname, '../../bin/acp-child.js');
const EXAMINATION_MS = 90_000;
function openReviewer(profile, agent, folder) {
    return {
        prompt({ text, schema, budget }, listener) {
            const prompt = { text, schema, budget };
            return askChild(profile, { agent, folder, prompt, timeout: listener.timeout }, listener);
        },
        close: async () => { },
    };
}
async function diagnose(profile, agent, folder) {
    const installed = { ok: true, text: `${profile.program.label}: ${(0, program_js_1.locate)(profile.program, folder)}` };
    const listener = { timeout: EXAMINATION_MS, signal: new AbortController().signal };
    const { answer, failure } = await askChild(profile, { agent, folder, timeout: EXAMINATION_MS }, listener);
    return failure ? [installed, { ok: false, text: failure.detail }] : [installed, ...answer];
}
function askChild({ program }, request, listener) {
    const node = { ...program, command: process.execPath, override: undefined };
    const input = JSON.stringify(request);
    return (0, launch_js_1.launch)(node, { folder: request.folder, args: [ENTRY_POINT], input, onEvent }, listener);
}
function onEvent(run, tracker) {
    if (run.delivered)
        tracker.delivered();
    Object.assign(tracker.run, run);
    tracker.finished();
}
