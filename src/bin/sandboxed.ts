// `node sandboxed.js POLICY PROGRAM ARGUMENTS...`: runs a program inside the sandbox.
import { runConfined } from '../sandbox/run.js';

const [policy = '', ...words] = process.argv.slice(2);
runConfined(JSON.parse(policy), words).then((code) => process.exit(code));
