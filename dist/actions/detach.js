"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.outputFileOf = void 0;
exports.detach = detach;
const node_child_process_1 = require("node:child_process");
const node_events_1 = require("node:events");
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const errors_js_1 = require("../base/errors.js");
const install_js_1 = require("../base/install.js");
const private_folder_js_1 = require("../base/private-folder.js");
const text_js_1 = require("../base/text.js");
const driver_js_1 = require("../engine/driver.js");
const read_js_1 = require("../store/read.js");
const outputFileOf = (place) => (0, node_path_1.join)((0, private_folder_js_1.privateFolderOf)(place).dir, 'output.log');
exports.outputFileOf = outputFileOf;
async function detach(loop, startMessage) {
    try {
        (0, node_fs_1.appendFileSync)((0, exports.outputFileOf)(loop), `${(0, text_js_1.inert)(startMessage)}\n`);
        await startRunner(loop);
        return (0, read_js_1.readLoop)(loop);
    }
    catch (error) {
        (0, driver_js_1.pauseOnFault)(loop, error);
        throw new Error(`loop ${loop.id} is paused, since it could not go into the background: ${(0, errors_js_1.messageOf)(error)}`);
    }
}
async function startRunner(loop) {
    const output = (0, node_fs_1.openSync)((0, exports.outputFileOf)(loop), 'a');
    const args = [(0, node_path_1.join)(install_js_1.ROOT, 'dist/bin/detached.js'), 'watch', loop.id, loop.folder, loop.owner.session];
    const child = (0, node_child_process_1.spawn)(process.execPath, args, {
        stdio: ['ignore', output, output, 'ipc'],
        detached: true,
        windowsHide: true,
    });
    (0, node_fs_1.closeSync)(output);
    const hasTakenOver = await Promise.race([
        (0, node_events_1.once)(child, 'message').then(() => true),
        (0, node_events_1.once)(child, 'disconnect').then(() => false),
    ]);
    if (!hasTakenOver)
        throw new Error(`its runner ended at once. See ${(0, exports.outputFileOf)(loop)}`);
    if (child.connected)
        child.disconnect();
    child.unref();
}
