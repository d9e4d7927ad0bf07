// One headless iteration: compacts if asked, hands the prompt over, and keeps trying a host that fails.

import type { Host, Run } from '../hosts/host.js';
import { limitReached } from '../loop/limits.js';
import type { Evidence, Loop } from '../loop/loop.js';
import { update } from '../loop/loop.js';
import { feed } from '../loop/note.js';
import { spend, withJob } from '../loop/transitions.js';
import { milliseconds } from '../loop/values.js';
import { readLoop } from '../store/read.js';
import { confirmHandOver, noteFor } from './advance.js';
import { type DriverEvents, stillDrives, stillOwns, watchLoop, whileDriving, whileOwning } from './driver.js';
import { type FilesAfter, lookAtFiles } from './end-iteration.js';
import { type HostObserver, persist } from './retry-host.js';

export type RunEvent =
  | { type: 'iteration_start' | 'iteration_end'; loop: Loop }
  | { type: 'action' | 'wait' | 'notice'; text: string }
  | { type: 'gate'; evidence: Evidence };

export type Emit = (event: RunEvent) => void;

export type Worked = Run & { filesAfter?: FilesAfter };

const SHUTDOWN_MS = 100;

export async function runIteration(loop: Loop, host: Host, driver: DriverEvents, emit: Emit): Promise<Worked> {
  // A pause lets the iteration in hand finish. A cancel or a takeover does not.
  let working = false;
  const watch = watchLoop(
    loop,
    driver,
    (now) => stillDrives(loop, now) || (working && stillOwns(loop, now) && now.status === 'paused'),
  );
  const observer: HostObserver = {
    signal: watch.signal,
    onSpawn: (job) => whileOwning(loop, (now) => withJob(now, job)),
    // The run that ends the iteration is accounted for with that end, in one write.
    onRun: (run) => endsIteration(run) || whileOwning(loop, accountFor(run)),
    onWait(text) {
      const detail = readLoop(loop).phase === 'working' ? text : `The prompt was not handed over. ${text}`;
      whileDriving(loop, (now) => ({ ...now, detail }));
      emit({ type: 'wait', text: detail });
    },
  };
  const supervision = { ...observer, timeout: milliseconds(loop.settings.iteration_timeout) };
  let compacted = loop.settings.context !== 'compact' || loop.phase !== 'between';

  const attempt = async (): Promise<Worked> => {
    if (!compacted && loop.owner.cursor) {
      const compaction = await host.compact(readLoop(loop), supervision);
      if (compaction.failure) return { ...compaction, delivered: false };
      whileOwning(loop, accountFor(compaction));
      compacted = true;
    }
    const read = readLoop(loop);
    const due = read.settings.context === 'fresh' ? update(read, { owner: { cursor: null } }) : read;
    const prompt = feed(due, await noteFor(due, due.owner.cursor === null));
    const onDelivered = () => emit({ type: 'iteration_start', loop: confirmHandOver(due) ?? due });
    const early = earlyLook(loop);
    working = true;
    const run = await host.work(due, prompt, {
      ...supervision,
      onDelivered,
      onFinished: early.begin,
      onAction: (text) => emit({ type: 'action', text }),
    });
    working = false;
    const filesAfter = await early.result();
    if (!endsIteration(run)) return run;
    return { ...run, filesAfter, failure: undefined, message: run.failure ? hung(loop) : run.message };
  };
  try {
    return await persist(
      loop,
      attempt,
      observer,
      () => stillDrives(loop, readLoop(loop)) && !limitReached(readLoop(loop)),
    );
  } finally {
    watch.stop();
  }
}

export const accountFor =
  (run: Run) =>
  (loop: Loop): Loop =>
    update(spend(loop, run), {
      owner: { cursor: loop.settings.context === 'fresh' ? null : (run.memory ?? loop.owner.cursor) },
    });

/** Reads the files while the host shuts down. A host that lingers may still be writing, so then it does not count. */
function earlyLook(loop: Loop) {
  let look: { filesAfter: Promise<FilesAfter>; at: number } | undefined;
  return {
    begin() {
      look ??= { filesAfter: lookAtFiles(readLoop(loop)), at: performance.now() };
    },
    async result() {
      const prompt = look && performance.now() - look.at < SHUTDOWN_MS;
      const filesAfter = await look?.filesAfter;
      return prompt ? filesAfter : undefined;
    },
  };
}

/** An agent that hangs after it got the prompt has had its iteration. */
const endsIteration = ({ failure, delivered }: Run): boolean => delivered && (!failure || failure.kind === 'timeout');

const hung = (loop: Loop): string =>
  `The iteration was stopped after ${loop.settings.iteration_timeout}. Avoid commands that never end.`;
