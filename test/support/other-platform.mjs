// Makes Ralph take another platform's branches, while Node and the packages stay on this one.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from './sandbox.mjs';

const PRELOAD = join(import.meta.dirname, 'other-platform.cjs');

/** The environment for a Ralph process that believes it is on `name`. */
export const envAs = (name) => ({ NODE_OPTIONS: `--require ${JSON.stringify(PRELOAD)}`, RALPH_TEST_PLATFORM: name });

/** Runs a script in which `base(NAME)` is a module of src/base/, and returns what it prints. */
export async function runAs(name, script, { cwd, env } = {}) {
  const prelude = `const base = (name) => require(${JSON.stringify(join(ROOT, 'dist/base/'))} + name + '.js');`;
  const options = { cwd, env: { ...envAs(name), ...env } };
  const { stdout } = await promisify(execFile)(process.execPath, ['-e', prelude + script], options);
  return stdout.trim();
}
