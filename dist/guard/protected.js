"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.protectedFiles = void 0;
exports.protectFiles = protectFiles;
const errors_js_1 = require("../base/errors.js");
const globs_js_1 = require("../base/globs.js");
const gate_state_js_1 = require("../store/gate-state.js");
exports.protectedFiles = (0, gate_state_js_1.gateFile)('protect', (z) => z.record(z.string(), z.string().optional()));
function protectFiles(loop, before) {
    const files = loop.settings.protect.flatMap((glob) => {
        const matches = (0, globs_js_1.matchFiles)(loop.folder, glob);
        if (matches.length > 0)
            return matches;
        throw new errors_js_1.Refusal(`--protect ${glob} matches no file in ${loop.folder}. Check the glob; **/ reaches into folders.`);
    });
    const now = Object.fromEntries(files.map((file) => [file, (0, globs_js_1.hashFile)(loop.folder, file)]));
    const allKept = before?.settings.protect.every((glob) => loop.settings.protect.includes(glob));
    const earlier = Object.entries((before && exports.protectedFiles.find(loop)) ?? {});
    exports.protectedFiles.write(loop, { ...now, ...Object.fromEntries(earlier.filter(([file]) => allKept || file in now)) });
}
