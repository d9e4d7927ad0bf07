// How often the decision on noise keeps a change, in a seeded simulation. It runs the code that a loop runs.
import { nextMeasurement } from '../dist/work/score/noise.js';

const NOISE = 0.05;

/** Each makes a machine: a function that gives the factor by which its next run is off. */
export const MACHINES = {
  '5% noise': (random) => () => 1 + NOISE * normal(random),
  'and 1% faster each run': (random) => drifting(random, () => 0.99),
  'and 1% slower each run': (random) => drifting(random, () => 1.01),
  'and wandering 2% a run': (random) => drifting(random, () => 1 + 0.02 * normal(random)),
  'and 1 run in 20 up to 3x slower': (random) => () =>
    (1 + NOISE * normal(random)) * (random() < 0.05 ? 1 + 2 * random() : 1),
  'with heavy tails (t, 3 df)': (random) => () => {
    const spread = Math.hypot(normal(random), normal(random), normal(random));
    return 1 + (NOISE * normal(random)) / spread;
  },
};

export function noise() {
  return Object.entries(MACHINES).flatMap(([name, machine]) => {
    const [nothing, gain] = [0, 0.15].map((size) => simulate(machine, size, 20_000));
    const row = (label, ratio, target, { runs }) => ({
      label: `${name}: ${label}`,
      ratio,
      target,
      unit: '%',
      note: `${runs.toFixed(1)} runs a try`,
    });
    return [row('no gain, kept', nothing.kept, 0.05, nothing), row('15% gain, lost', 1 - gain.kept, 0.1, gain)];
  });
}

/** The share of tries that are kept when each truly gains `gain`, and the mean number of runs that it took to say. */
export function simulate(makeMachine, gain, tries, direction = 'lower') {
  const random = seeded(1);
  const truth = { best: 100, tried: 100 * (direction === 'lower' ? 1 - gain : 1 + gain) };
  let [kept, count] = [0, 0];
  for (let index = 0; index < tries; index++) {
    const machine = makeMachine(random);
    const runs = { best: [], tried: [] };
    let step = nextMeasurement(runs, direction);
    for (; step in runs; step = nextMeasurement(runs, direction)) runs[step].push(truth[step] * machine());
    if (step === 'gain') kept++;
    count += runs.best.length + runs.tried.length;
  }
  return { kept: kept / tries, runs: count / tries };
}

function drifting(random, stepOf) {
  let level = 1;
  return () => {
    level *= stepOf();
    return level * (1 + NOISE * normal(random));
  };
}

const normal = (random) => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());

/** A 48-bit linear congruential generator, with the constants of POSIX drand48. */
function seeded(seed) {
  let state = BigInt(seed);
  return () => {
    state = BigInt.asUintN(48, state * 0x5deece66dn + 11n);
    return Number(state) / 2 ** 48;
  };
}
