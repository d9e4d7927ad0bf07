// A process that is killed cannot end its jobs, so a watchdog does. It reads the list of running jobs from a pipe,
// and the pipe closes when this process ends, however it ends.
import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import type { Trace } from './leftovers.js';
import { platform } from './platform.js';

/** Waiting costs a shell next to nothing. Node starts only if the last list was not empty. */
const SCRIPT = 'last=[]; while IFS= read -r line; do last=$line; done; [ "$last" = "[]" ] || exec "$@" "$last"';
const END_JOBS = join(__dirname, '../bin/end-jobs.js');

const running = new Set<Trace>();
let pipe: Socket | undefined;

/** Has the job ended if this process dies. Call it again when the trace has changed. */
export function watchJob(trace: Trace): void {
  running.add(trace);
  sendList();
}

export function unwatchJob(trace: Trace): void {
  running.delete(trace);
  sendList();
}

function sendList(): void {
  // Without groups the job is not detached, and the system ends it with this process.
  if (!platform.hasProcessGroups) return;
  if (!pipe?.writable) pipe = startWatchdog();
  pipe?.write(`${JSON.stringify([...running])}\n`);
}

function startWatchdog(): Socket | undefined {
  const watchdog = spawn('/bin/sh', ['-c', SCRIPT, 'ralph-watchdog', process.execPath, END_JOBS], {
    cwd: '/',
    stdio: ['pipe', 'ignore', 'ignore'],
    // A kill that is aimed at our whole group must miss it.
    detached: true,
  });
  // Jobs can run without a watchdog, and the next change to the list tries to start another.
  watchdog.on('error', () => {}).unref();
  const stdin = watchdog.stdin as Socket | undefined;
  return stdin?.on('error', () => {}).unref();
}
