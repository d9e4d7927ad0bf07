"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.bindSession = bindSession;
exports.loopOfSession = loopOfSession;
exports.unbindSession = unbindSession;
const node_path_1 = require("node:path");
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
function bindSession({ id, folder }, session) {
    const file = (0, locate_js_1.sessionFiles)(folder, session)[0];
    (0, files_js_1.writeAtomically)(file, JSON.stringify({ id, folder: (0, node_path_1.relative)((0, node_path_1.dirname)(file), folder) }));
}
function loopOfSession(folder, session) {
    for (const file of (0, locate_js_1.sessionFiles)(folder, session)) {
        const text = (0, locate_js_1.textOf)(file);
        if (!text)
            continue;
        const place = JSON.parse(text);
        return { id: place.id, folder: (0, node_path_1.resolve)((0, node_path_1.dirname)(file), place.folder) };
    }
    return undefined;
}
function unbindSession(folder, session) {
    for (const file of (0, locate_js_1.sessionFiles)(folder, session))
        (0, files_js_1.removeFile)(file);
}
