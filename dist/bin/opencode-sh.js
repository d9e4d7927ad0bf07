#!/usr/bin/env node
"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
const node_child_process_1 = require("node:child_process");
const command_line_js_1 = require("../base/command-line.js");
const NO_PROGRAM = /^(?:cd|chdir|pushd|popd|export|declare|typeset|local|readonly|unset|\[)?$/;
async function run(args) {
    if (await writesUnasked(args.at(-1) ?? '')) {
        console.error('Refused: a redirection with no program. Write the file with your file tools.');
        return 126;
    }
    return (0, node_child_process_1.spawnSync)(process.env.RALPH_SHELL ?? 'sh', args, { stdio: 'inherit' }).status ?? 1;
}
async function writesUnasked(line) {
    if (!line.includes('>'))
        return false;
    return (await (0, command_line_js_1.shellReader)()).commandsOf(line).every(({ words }) => NO_PROGRAM.test(words[0] ?? ''));
}
run(process.argv.slice(2)).then((code) => process.exit(code));
