export const monotonicClock = (): number => Number(process.hrtime.bigint() / 1_000_000n);

/** Outside Linux, Node's monotonic clock runs on while the machine sleeps. The processors' own accounts do not. */
export function processorClock(): number {
  const { cpus }: typeof import('node:os') = require('node:os');
  const totals = cpus().map(({ times }) => times.user + times.nice + times.sys + times.idle);
  if (totals.length === 0) return monotonicClock();
  // On Apple Silicon a parked core stops counting.
  return Math.max(...totals);
}
