"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.readStatusInput = readStatusInput;
const consumers_1 = require("node:stream/consumers");
async function readStatusInput() {
    if (process.stdin.isTTY)
        return {};
    const timer = setTimeout(() => process.stdin.destroy(), 500);
    try {
        const { session_id, workspace, cwd } = JSON.parse(await (0, consumers_1.text)(process.stdin));
        return { folder: workspace?.project_dir ?? workspace?.current_dir ?? cwd, session: session_id };
    }
    catch {
        return {};
    }
    finally {
        clearTimeout(timer);
    }
}
