#!/usr/bin/env node
"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
const install_js_1 = require("../base/install.js");
const module_paths_js_1 = require("../base/module-paths.js");
(0, install_js_1.exitIfPackagesAreMissing)();
(0, module_paths_js_1.skipLookupsOfOwnModules)();
const { runCli } = require('../cli/program.js');
runCli(process.argv.slice(2)).then((code) => {
    process.exitCode = code;
});
