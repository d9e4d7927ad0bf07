"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.commandLine = commandLine;
const node_path_1 = require("node:path");
const install_js_1 = require("../base/install.js");
const platform_js_1 = require("../base/platform.js");
const program_js_1 = require("../base/program.js");
const options_js_1 = require("../loop/options.js");
function commandLine(words, given) {
    const program = (0, program_js_1.findProgram)('ralph', process.cwd()) ? ['ralph'] : ['node', (0, node_path_1.join)(install_js_1.ROOT, 'dist', 'bin', 'ralph.js')];
    const flags = Object.entries(given).flatMap(([key, value]) => flagsFor(key, value));
    return [...program, ...words, ...flags].map(platform_js_1.platform.quote).join(' ');
}
function flagsFor(key, value) {
    if (value === undefined || value === false)
        return [];
    if (value === true)
        return [(0, options_js_1.flagOf)(key)];
    const values = [value ?? []].flat();
    if (values.length === 0)
        return [(0, options_js_1.flagOf)(`no_${key}`)];
    return values.flatMap((each) => [(0, options_js_1.flagOf)(key), typeof each === 'object' ? each.run : String(each)]);
}
