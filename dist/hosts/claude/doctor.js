"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.diagnose = diagnose;
const version_js_1 = require("../../base/version.js");
const program_js_1 = require("../program.js");
const program_js_2 = require("./program.js");
const settings_js_1 = require("./settings.js");
const OLDEST = '2.1.358';
async function diagnose(folder) {
    const version = /\d+\.\d+\.\d+/.exec((0, program_js_1.askHost)(program_js_2.program, { folder, args: ['--version'] }).stdout)?.[0] ?? '0';
    const recent = !(0, version_js_1.isOlder)(version, OLDEST);
    const hooks = (0, settings_js_1.settingsFor)(folder).findLast(({ values }) => 'disableAllHooks' in values);
    const hooksOff = hooks?.values.disableAllHooks === true;
    return [
        {
            ok: recent,
            text: recent ? `Claude Code ${version}` : `Claude Code ${version} is older than ${OLDEST}. Run: claude update`,
        },
        {
            ok: !hooksOff,
            text: hooksOff
                ? `Hooks are off, so no loop can run in a conversation. Remove disableAllHooks from ${hooks.file}.`
                : 'Hooks are on',
        },
        ...(0, settings_js_1.clashesIn)(folder).map((text) => ({ ok: false, text })),
    ];
}
