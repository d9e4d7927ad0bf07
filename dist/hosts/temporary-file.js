"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.withJsonFile = withJsonFile;
const node_fs_1 = require("node:fs");
const node_os_1 = require("node:os");
const node_path_1 = require("node:path");
const errors_js_1 = require("../base/errors.js");
const failures_js_1 = require("./failures.js");
async function withJsonFile(content, use) {
    let folder;
    try {
        folder = (0, node_fs_1.mkdtempSync)((0, node_path_1.join)((0, node_os_1.tmpdir)(), 'ralph-'));
        const file = (0, node_path_1.join)(folder, 'input.json');
        (0, node_fs_1.writeFileSync)(file, JSON.stringify(content()));
        return await use(file);
    }
    catch (error) {
        return (0, failures_js_1.failedRun)({ kind: 'fatal', detail: (0, errors_js_1.messageOf)(error) });
    }
    finally {
        if (folder)
            (0, node_fs_1.rmSync)(folder, { recursive: true, force: true });
    }
}
