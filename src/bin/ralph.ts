#!/usr/bin/env node
import { exitIfPackagesAreMissing } from '../base/install.js';
import type * as Program from '../cli/program.js';

exitIfPackagesAreMissing();

const { runCli }: typeof Program = require('../cli/program.js');
runCli(process.argv.slice(2)).then((code) => {
  process.exitCode = code;
});
