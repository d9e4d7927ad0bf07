"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.openOutside = openOutside;
const node_fs_1 = require("node:fs");
const node_os_1 = require("node:os");
const node_path_1 = require("node:path");
function openOutside(project, openIn) {
    const empty = (0, node_fs_1.mkdtempSync)((0, node_path_1.join)((0, node_os_1.tmpdir)(), 'ralph-'));
    const agent = openIn(empty);
    const directions = `The project is not in your working directory. Read it by absolute paths under ${project}`;
    return {
        prompt: (prompt, listener) => agent.prompt({ ...prompt, text: `${prompt.text}\n\n${directions}` }, listener),
        async close() {
            await agent.close();
            (0, node_fs_1.rmSync)(empty, { recursive: true, force: true });
        },
    };
}
