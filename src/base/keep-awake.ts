import { spawn } from 'node:child_process';
import { homedir } from 'node:os';
import { platform } from './platform.js';

/**
 * Keeps the machine from going to sleep until the returned function is called. The program that does it ends when its
 * input closes, and so never outlives this process.
 */
export function keepAwake(): () => void {
  const [program, ...args] = platform.keepAwakeCommand();
  if (!program) return () => {};
  const child = spawn(program, args, { cwd: homedir(), stdio: ['pipe', 'ignore', 'ignore'], windowsHide: true });
  // A system that lacks the program, or turns the request down, runs the loop all the same.
  child.on('error', () => {}).unref();
  child.stdin?.on('error', () => {});
  return () => child.stdin?.destroy();
}
