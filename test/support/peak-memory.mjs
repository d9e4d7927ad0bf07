import { execFileSync } from 'node:child_process';

/** Runs Node and returns its output. On Linux a child starts with its parent's peak memory, so a small process goes between. */
export function runForPeak(args, options) {
  const relay = `require('child_process').execFileSync(process.execPath, ${JSON.stringify(args)}, { stdio: 'inherit' })`;
  return execFileSync(process.execPath, ['-e', relay], { ...options, encoding: 'utf8' });
}
