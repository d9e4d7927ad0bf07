// The headless driver: one run of the host per iteration, until the loop stops.
import type { Denial, Host, Run } from '../hosts/host.js';
import { hostNamed } from '../hosts/list.js';
import { feed } from '../loop/feed.js';
import { limitReached } from '../loop/limits.js';
import type { Evidence, Loop } from '../loop/loop.js';
import { fail, spend, withJob } from '../loop/transitions.js';
import { milliseconds } from '../loop/values.js';
import { readLoop } from '../store/state.js';
import { confirmHandOver, endIteration, interrupt, judge, noteFor } from './advance.js';
import { type Driver, stillDrives, stillOwns, watchLoop, whileDriving, whileOwning } from './driver.js';
import { type Attendance, persist } from './launch.js';

export type RunEvent =
  | { type: 'iteration_start' | 'iteration_end'; loop: Loop }
  | { type: 'action' | 'wait' | 'notice'; text: string }
  | { type: 'gate'; evidence: Evidence };

type Emit = (event: RunEvent) => void;

export async function runHeadless(started: Loop, signal: AbortSignal, emit: Emit): Promise<Loop> {
  const host = await hostNamed(started.host);
  const driver: Driver = {
    signal,
    onEvidence: (evidence) => emit({ type: 'gate', evidence }),
    onWait: (text) => emit({ type: 'wait', text }),
  };
  const denials: Denial[][] = [];
  let loop = started;
  while (stillDrives(started, loop) && !signal.aborted) {
    if (loop.phase === 'judging') loop = pauseIfDenied(await judge(loop, driver), denials);
    else {
      const run = await runIteration(loop, host, driver, emit);
      denials.push(run.denials);
      loop = await conclude(loop, run, signal, emit);
    }
  }
  return signal.aborted ? interrupt(started, 'interrupted', `The runner was stopped by ${signal.reason}.`) : loop;
}

async function runIteration(loop: Loop, host: Host, driver: Driver, emit: Emit): Promise<Run> {
  // A pause lets the iteration in hand finish. A cancel or a takeover does not.
  let working = false;
  const watch = watchLoop(
    loop,
    driver,
    (now) => stillDrives(loop, now) || (working && stillOwns(loop, now) && now.status === 'paused'),
  );
  const attendance: Attendance = {
    signal: watch.signal,
    onSpawn: (job) => whileOwning(loop, (now) => withJob(now, job)),
    onRun: (run) =>
      whileOwning(loop, (now) => ({
        ...spend(now, run),
        cursor: now.context === 'fresh' ? null : (run.memory ?? now.cursor),
      })),
    onWait(text) {
      const detail = readLoop(loop).phase === 'working' ? text : `The prompt was not handed over. ${text}`;
      whileDriving(loop, (now) => ({ ...now, detail }));
      emit({ type: 'wait', text: detail });
    },
  };
  const supervision = { ...attendance, timeout: milliseconds(loop.iteration_timeout) };
  let compacted = loop.context !== 'compact' || loop.phase !== 'between';

  const attempt = async (): Promise<Run> => {
    if (!compacted && loop.cursor) {
      const compaction = await host.compact(readLoop(loop), supervision);
      if (compaction.failure) return compaction;
      attendance.onRun(compaction);
      compacted = true;
    }
    const read = readLoop(loop);
    const due = read.context === 'fresh' ? { ...read, cursor: null } : read;
    const prompt = feed(due, await noteFor(due, due.cursor === null));
    const onDelivered = () => emit({ type: 'iteration_start', loop: confirmHandOver(due) ?? due });
    working = true;
    const run = await host.work(due, prompt, {
      ...supervision,
      onDelivered,
      onAction: (text) => emit({ type: 'action', text }),
    });
    working = false;
    return endsIteration(run) ? { ...run, failure: undefined, message: run.failure ? hung(loop) : run.message } : run;
  };
  try {
    return await persist(
      loop,
      attempt,
      attendance,
      () => stillDrives(loop, readLoop(loop)) && !limitReached(readLoop(loop)),
    );
  } finally {
    watch.stop();
  }
}

/** An agent that hangs after it got the prompt has had its iteration. */
const endsIteration = ({ failure, delivered }: Run): boolean => delivered && (!failure || failure.kind === 'timeout');

const hung = (loop: Loop): string =>
  `The iteration was stopped after ${loop.iteration_timeout}. Avoid commands that never end.`;

async function conclude(loop: Loop, run: Run, signal: AbortSignal, emit: Emit): Promise<Loop> {
  const now = readLoop(loop);
  if (!stillOwns(loop, now) || (signal.aborted && run.failure)) return now;
  if (run.failure) {
    const limit = limitReached(now);
    if (limit) return whileDriving(loop, (current) => fail(current, limit));
    const lead = run.delivered ? '' : 'The prompt was not handed over. ';
    return interrupt(
      loop,
      ['crash', 'timeout'].includes(run.failure.kind) ? 'interrupted' : 'api-error',
      lead + run.failure.detail,
    );
  }
  const ending = await endIteration(now, run.message, (same) => same);
  for (const text of ending?.notices ?? []) emit({ type: 'notice', text });
  if (ending) emit({ type: 'iteration_end', loop: ending.loop });
  return ending?.loop ?? readLoop(loop);
}

/** The same denial three iterations running pauses the loop; two are enough if they changed nothing. */
function pauseIfDenied(loop: Loop, denials: Denial[][]): Loop {
  const needed = loop.unchanged >= 2 ? 2 : 3;
  const recent = denials.slice(-needed);
  const repeated = recent[0]?.find(({ allow }) => recent.every((list) => list.some((other) => other.allow === allow)));
  if (loop.status !== 'running' || recent.length < needed || !repeated) return loop;
  const detail = `The host denied ${repeated.tool} in ${needed} iterations in a row. To allow it: ralph resume ${loop.id} -- ${repeated.allow}`;
  return interrupt(loop, 'permission', detail);
}
