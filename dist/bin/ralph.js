#!/usr/bin/env node
"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
const program_js_1 = require("../cli/program.js");
(0, program_js_1.runCli)(process.argv.slice(2)).then((code) => {
    process.exitCode = code;
});
