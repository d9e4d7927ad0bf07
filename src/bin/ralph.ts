#!/usr/bin/env node
import { runCli } from '../cli/program.js';

runCli(process.argv.slice(2)).then((code) => {
  process.exitCode = code;
});
