// Keeps the machine from going to sleep. A system that has no way to, or turns the request down, runs the loop all the same.
import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { homedir } from 'node:os';
import { platform } from './platform.js';

const WHILE_ACTIVE = 'while kill -0 "$1" && grep -q "^active: true" "$2"; do sleep 3; done';

/** Lasts until the returned function is called. The program ends when its input closes, so it never outlives this process. */
export function keepAwake(): () => void {
  const child = start(platform.keepAwakeCommand(), { stdio: ['pipe', 'ignore', 'ignore'] });
  child?.stdin?.on('error', () => {});
  return () => child?.stdin?.destroy();
}

/** A conversation has no lasting process of Ralph's, so a shell watches its host and its loop's state file. */
export function keepAwakeWhileActive(host: number, stateFile: string): void {
  const watcher = ['/bin/sh', '-c', WHILE_ACTIVE, 'ralph-awake', String(host), stateFile];
  start(platform.keepAwakeCommand(watcher), { stdio: 'ignore', detached: true });
}

function start([program, ...args]: string[], options: SpawnOptions): ChildProcess | undefined {
  if (!program) return undefined;
  const child = spawn(program, args, { ...options, cwd: homedir(), windowsHide: true });
  child.on('error', () => {}).unref();
  return child;
}
