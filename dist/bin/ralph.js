#!/usr/bin/env node
"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
const install_js_1 = require("../base/install.js");
(0, install_js_1.exitIfPackagesAreMissing)();
const { runCli } = require('../cli/program.js');
runCli(process.argv.slice(2)).then((code) => {
    process.exitCode = code;
});
