// Tells a gain from noise. It goes by ranks (the Mann-Whitney test), so one wild run counts no more than any other.
import { type Goal, isBetter } from '../../loop/claims.js';

/** The scores of the best files and of the try, from runs that took turns. */
export interface Runs {
  best: number[];
  tried: number[];
}

export type Gain = 'gain' | 'no-gain';

const FEWEST_ROUNDS = 3;
const MOST_ROUNDS = 14;
/** The test is made after every round, so each must be stricter than the 5% that all of them together may let through. */
const SIGNIFICANCE = 0.008;

/** Says whose run is next, or else what the runs have shown. */
export function nextMeasurement(runs: Runs, direction: Goal['direction']): keyof Runs | Gain {
  const rounds = runs.best.length;
  if (rounds !== runs.tried.length) return rounds < runs.tried.length ? 'best' : 'tried';
  // Each goes first in every other round, so that a steady drift favours neither.
  const opener = rounds % 2 === 0 ? 'best' : 'tried';
  if (rounds < FEWEST_ROUNDS) return opener;

  const wins = winsOf(runs, direction);
  if (chanceOfWinning(Math.floor(wins), rounds) <= SIGNIFICANCE) return 'gain';
  // The share of wins that is worth another round grows from a third to about two thirds.
  const promising = Math.min(rounds / 9, 0.65);
  return rounds >= MOST_ROUNDS || wins / rounds ** 2 < promising ? 'no-gain' : opener;
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  const [below = 0, above = 0] = [sorted[Math.floor(middle)], sorted[Math.ceil(middle)]];
  return below === above ? below : Number(((below + above) / 2).toPrecision(15));
}

/** The standard deviation. It is exactly 0 for a score that does not vary. */
export function noiseOf(values: number[]): number {
  if (new Set(values).size <= 1) return 0;
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  return Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1));
}

/** Every run of the try meets every run of the best. A tie is half a win. */
function winsOf({ best, tried }: Runs, direction: Goal['direction']): number {
  let wins = 0;
  for (const value of tried) {
    wins += best.filter((other) => isBetter(direction, value, other)).length;
    wins += best.filter((other) => other === value).length / 2;
  }
  return wins;
}

/** How likely a change that does nothing is to get this many wins, or more. */
function chanceOfWinning(wins: number, rounds: number): number {
  // The orders of the runs that give each number of wins are the coefficients of a Gaussian binomial, which is the
  // product of (1 - q^(rounds + i)) / (1 - q^i) for i from 1 to rounds.
  const orders = Array.from({ length: rounds ** 2 + 1 }, (_, index): number => (index === 0 ? 1 : 0));
  const at = (index: number) => orders[index] ?? 0;
  for (let i = 1; i <= rounds; i++) {
    for (let power = orders.length - 1; power >= 0; power--) orders[power] = at(power) - at(power - rounds - i);
    for (let power = 0; power < orders.length; power++) orders[power] = at(power) + at(power - i);
  }
  const total = (counts: number[]) => counts.reduce((sum, count) => sum + count, 0);
  return total(orders.slice(wins)) / total(orders);
}
