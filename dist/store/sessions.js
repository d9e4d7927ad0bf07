"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.bindSession = bindSession;
exports.loopOfSession = loopOfSession;
exports.unbindSession = unbindSession;
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
function bindSession({ id, folder }, session) {
    (0, files_js_1.writeAtomically)((0, locate_js_1.sessionFiles)(folder, session)[0], JSON.stringify({ id, folder }));
}
function loopOfSession(folder, session) {
    const text = (0, locate_js_1.sessionFiles)(folder, session).map(locate_js_1.textOf).find(Boolean);
    return text ? JSON.parse(text) : undefined;
}
function unbindSession(folder, session) {
    for (const file of (0, locate_js_1.sessionFiles)(folder, session))
        (0, files_js_1.removeFile)(file);
}
