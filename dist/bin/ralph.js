#!/usr/bin/env node
"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
const cli_js_1 = require("../commands/cli.js");
(0, cli_js_1.runCli)(process.argv.slice(2)).then((code) => {
    process.exitCode = code;
});
