import { cpus } from 'node:os';

/** Milliseconds on a clock that all processes share and that stands still while the machine sleeps. */
export function awakeClock(): number {
  // Only on Linux does Node's monotonic clock stop in sleep. Elsewhere the processors' own accounts do.
  const times = process.platform === 'linux' ? [] : cpus().map((cpu) => cpu.times);
  if (times.length === 0) return Number(process.hrtime.bigint() / 1_000_000n);
  return Math.round(times.reduce((sum, { user, nice, sys, idle }) => sum + user + nice + sys + idle, 0) / times.length);
}

export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', wake);
      resolve();
    };
    const timer = setTimeout(wake, signal?.aborted ? 0 : ms);
    signal?.addEventListener('abort', wake);
  });
}

/** Sleeps until a time on the wall clock, in short naps, since one long timer would not count a closed lid. */
export async function sleepUntil(time: number, signal: AbortSignal): Promise<void> {
  while (Date.now() < time && !signal.aborted) await sleep(Math.min(time - Date.now(), 5000), signal);
}
