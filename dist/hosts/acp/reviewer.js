"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.openReviewer = openReviewer;
const node_path_1 = require("node:path");
const launch_js_1 = require("../launch.js");
const ENTRY_POINT = (0, node_path_1.join)(__dirname, '../../bin/acp-review.js');
function openReviewer({ program }, agent, folder) {
    const node = { ...program, command: process.execPath, override: undefined };
    return {
        prompt({ text, schema, budget }, listener) {
            const request = { agent, folder, prompt: { text, schema, budget }, timeout: listener.timeout };
            return (0, launch_js_1.launch)(node, { folder, args: [ENTRY_POINT], input: JSON.stringify(request), onEvent }, listener);
        },
        close: async () => { },
    };
}
function onEvent(run, tracker) {
    if (run.delivered)
        tracker.delivered();
    Object.assign(tracker.run, run);
    tracker.finished();
}
