// Runs a host that takes its prompt on stdin and prints one JSON event per line.

import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import spawn from 'cross-spawn';
import { messageOf } from '../base/errors.js';
import { startJob, supervise } from '../base/job.js';
import { confined } from '../sandbox/confine.js';
import { endedEarly, failedRun } from './failures.js';
import type { Listener, Run } from './host.js';
import { type Command, environmentOf, locate, type Program } from './program.js';
import { RunTracker } from './run-tracker.js';

export interface Launch<Event> extends Command {
  /** Written to stdin, which is then closed. A function keeps it open for a dialogue. */
  input: string | ((stdin: Writable) => void);
  onEvent(event: Event, tracker: RunTracker, stdin: Writable): void;
}

/** A host that is interrupted still reports what it has spent, if it is given a moment. One that is killed does not. */
const INTERRUPT_MS = 2000;
/** A server that the agent left running may hold the pipe open for ever. */
const DRAIN_MS = 2000;

export async function launch<Event>(program: Program, how: Launch<Event>, listener: Listener): Promise<Run> {
  const tracker = new RunTracker(listener);
  try {
    const child = startProgram(program, how);
    writeInput(child.stdin, how.input);
    const stderr = keepTail(child.stderr);
    const drained = readEvents<Event>(child.stdout, tracker, (event) => how.onEvent(event, tracker, child.stdin));

    const signal = AbortSignal.any([listener.signal, tracker.signal]);
    const exit = await supervise(
      child,
      { ...listener, signal },
      { ms: INTERRUPT_MS, onStop: () => tracker.stopping() },
    );
    await Promise.race([drained, delay(DRAIN_MS, undefined, { ref: false })]);
    child.stdout.destroy();
    child.stderr.destroy();
    return tracker.outcome(endedEarly(program.label, exit, stderr()));
  } catch (error) {
    return { ...tracker.run, failure: { kind: 'fatal', detail: messageOf(error) } };
  }
}

export function startProgram(program: Program, command: Command): ChildProcessWithoutNullStreams {
  const [file = '', ...args] = confined(command.policy, [locate(program, command.folder), ...command.args]);
  return startJob(command.folder, environmentOf(program, command), (options) => {
    return spawn(file, args, { ...options, stdio: 'pipe' }) as ChildProcessWithoutNullStreams;
  });
}

function writeInput(stdin: Writable, input: Launch<unknown>['input']): void {
  // A host that exits without reading its input says why on stderr.
  stdin.on('error', () => {});
  if (typeof input === 'string') stdin.end(input);
  else input(stdin);
}

export function keepTail(stream: Readable): () => string {
  let tail = '';
  stream.on('data', (chunk) => {
    tail = (tail + chunk).slice(-2000);
  });
  return () => tail;
}

/** Resolves when the stream has ended. */
function readEvents<Event>(stdout: Readable, tracker: RunTracker, onEvent: (event: Event) => void): Promise<unknown> {
  const lines = createInterface({ input: stdout }).on('line', (line) => {
    if (!line.startsWith('{') || tracker.isSettled) return;
    try {
      onEvent(JSON.parse(line));
    } catch (error) {
      if (!(error instanceof SyntaxError)) tracker.abandon({ kind: 'fatal', detail: messageOf(error) });
    }
  });
  return once(lines, 'close').catch(() => {});
}

/** Gives a host some JSON in a file that only this user can read, and that lasts as long as the run. */
export async function withJsonFile(content: () => object, use: (file: string) => Promise<Run>): Promise<Run> {
  let folder: string | undefined;
  try {
    folder = mkdtempSync(join(tmpdir(), 'ralph-'));
    const file = join(folder, 'input.json');
    writeFileSync(file, JSON.stringify(content()));
    return await use(file);
  } catch (error) {
    return failedRun({ kind: 'fatal', detail: messageOf(error) });
  } finally {
    if (folder) rmSync(folder, { recursive: true, force: true });
  }
}
