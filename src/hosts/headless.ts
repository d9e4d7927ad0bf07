// Runs a host that takes its prompt on stdin and prints one JSON event per line.
import { createInterface } from 'node:readline';
import type { Writable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import spawn from 'cross-spawn';
import { messageOf, Refusal } from '../base/errors.js';
import { jobOptions, supervise } from '../base/job.js';
import { findProgram } from '../base/program.js';
import { inert, oneLine } from '../base/text.js';
import type { Failure } from '../loop/retries.js';
import type { Listener, Run } from './host.js';

export interface Program {
  label: string;
  command: string;
  /** The variable that overrides where it is. */
  override: string;
  install: string;
  /** Variables of an enclosing conversation, which a new run must not take for its own. */
  inherited: RegExp;
}

export interface Session {
  run: Run;
  /** Call when the model has spoken. */
  delivered(): void;
  /** Call on the event that ends the run, whatever its outcome. */
  finished(): void;
  /** Ends the host now. */
  abandon(failure: Failure): void;
  stdin: Writable;
}

export interface Launch<Event> {
  folder: string;
  args: string[];
  /** Written to stdin, which is then closed. A function keeps it open for a dialogue. */
  input: string | ((stdin: Writable) => void);
  onEvent(event: Event, session: Session): void;
}

export function locate({ label, command, override, install }: Program, folder: string): string {
  const chosen = process.env[override];
  const file = findProgram(chosen || command, chosen ? process.cwd() : folder);
  if (file) return file;
  throw new Refusal(
    chosen
      ? `${override} is ${chosen}, which is not a program. Correct it.`
      : `${label} is not on the PATH. Install it (${install}), or set ${override}.`,
  );
}

const environmentOf = ({ inherited }: Program): NodeJS.ProcessEnv =>
  Object.fromEntries(Object.keys(process.env).flatMap((key) => (inherited.test(key) ? [[key, undefined]] : [])));

/** Asks the host a quick question about itself. */
export function askHost(program: Program, folder: string, args: string[]): { stdout: string; stderr: string } {
  const { cwd, env } = jobOptions(folder, environmentOf(program));
  const { stdout, stderr } = spawn.sync(locate(program, folder), args, {
    cwd,
    env,
    encoding: 'utf8',
    timeout: 30_000,
    windowsHide: true,
  });
  return { stdout: stdout ?? '', stderr: stderr ?? '' };
}

export async function launch<Event>(
  program: Program,
  { folder, args, input, onEvent }: Launch<Event>,
  listener: Listener,
): Promise<Run> {
  const run: Run = { delivered: false, message: '', tokens: 0, cost: 0, denials: [] };
  const abandoned = new AbortController();
  let [finished, stopping, complaint] = [false, false, ''];
  try {
    const child = spawn(locate(program, folder), args, {
      ...jobOptions(folder, environmentOf(program)),
      stdio: 'pipe',
    });
    const { stdin, stdout, stderr } = child as typeof child & Record<'stdin' | 'stdout' | 'stderr', object>;
    const session: Session = {
      run,
      stdin,
      delivered() {
        if (!run.delivered) listener.onDelivered?.();
        run.delivered = true;
      },
      finished() {
        if (stopping) return;
        finished = true;
        listener.onFinished?.();
      },
      abandon(failure) {
        abandoned.abort(failure);
      },
    };
    stdin.on('error', () => {});
    if (typeof input === 'string') stdin.end(input);
    else input(stdin);
    stderr.on('data', (chunk) => {
      complaint = (complaint + chunk).slice(-2000);
    });
    const lines = createInterface({ input: stdout }).on('line', (line) => {
      try {
        if (line.startsWith('{')) onEvent(JSON.parse(line), session);
      } catch (error) {
        if (!(error instanceof SyntaxError)) session.abandon({ kind: 'fatal', detail: messageOf(error) });
      }
    });
    const drained = new Promise((resolve) => lines.on('close', resolve));
    const signal = AbortSignal.any([listener.signal, abandoned.signal]);
    const onStop = () => {
      stopping = true;
    };
    // A host that is interrupted still reports what it has spent. One that is killed does not.
    const { code, timedOut } = await supervise(child, { ...listener, signal }, { ms: 2000, onStop });
    // A server that the agent left running may hold the pipe open for ever.
    await Promise.race([drained, delay(2000, undefined, { ref: false })]);
    for (const pipe of [stdout, stderr]) pipe.destroy();
    if (abandoned.signal.aborted) run.failure = abandoned.signal.reason;
    else if (!finished && (stopping || !run.failure)) run.failure = cutShort(program, code, timedOut, complaint);
  } catch (error) {
    run.failure = { kind: 'fatal', detail: messageOf(error) };
  }
  return run;
}

function cutShort({ label }: Program, code: number | string, timedOut: boolean, stderr: string): Failure {
  if (timedOut) return { kind: 'timeout', detail: `${label} gave no answer in time.` };
  const said = oneLine(inert(stderr).replace(/^WARNING.*|^- To .*/gm, ''), 400);
  return {
    kind: 'crash',
    detail: `${label} ended early (${typeof code === 'number' ? `exit code ${code}` : code})${said ? `: ${said}` : '.'}`,
  };
}

/** Sorts an API error by its HTTP status. One with no status never reached the server. */
export function kindOfStatus(status: number | undefined): Failure['kind'] {
  if (status === 401 || status === 403) return 'auth';
  return !status || status >= 500 || [408, 409, 429].includes(status) ? 'transient' : 'fatal';
}

/** The arguments that say which model to reach and how. A reviewer gets these, and none that grant permissions. */
export function pickArguments(args: string[], names: string[]): string[] {
  return args.filter((arg, index) => names.includes(arg.split('=')[0] ?? '') || names.includes(args[index - 1] ?? ''));
}
