"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.tokensOfThread = void 0;
exports.transcriptOf = transcriptOf;
exports.toolsOfThread = toolsOfThread;
const node_path_1 = require("node:path");
const tinyglobby_1 = require("tinyglobby");
const hooks_js_1 = require("./hooks.js");
const program_js_1 = require("./program.js");
const tokensOfThread = (thread) => hooks_js_1.protocol.read(null, transcriptOf(thread), 0).tokens;
exports.tokensOfThread = tokensOfThread;
function transcriptOf(thread) {
    const cwd = (0, node_path_1.join)((0, program_js_1.codexHome)(), 'sessions');
    return (0, tinyglobby_1.globSync)(`*/*/*/rollout-*-${thread}.jsonl`, { cwd, absolute: true })[0] ?? '';
}
function toolsOfThread(thread, since) {
    const { spans } = hooks_js_1.protocol.read(null, transcriptOf(thread), since);
    return spans.map((span) => ({ ...span, to: span.to ?? Date.now() }));
}
