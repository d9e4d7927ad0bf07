import { platform } from './platform.js';

/** Milliseconds on a clock that all processes share and that stands still while the machine sleeps. */
export const awakeClock = (): number => platform.awakeClock();

/** Holds up the whole process. */
export function sleepSync(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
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
