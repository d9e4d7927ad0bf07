// The score that a loop improves, as its settings describe it.
import type { Settings } from './options.js';

export interface Goal {
  command: string;
  direction: 'lower' | 'higher';
  target: number | null;
}

export function goalOf({ minimize, maximize, target }: Settings): Goal | undefined {
  if (minimize) return { command: minimize, direction: 'lower', target };
  return maximize ? { command: maximize, direction: 'higher', target } : undefined;
}

export const isScored = ({ minimize, maximize }: Settings): boolean => Boolean(minimize || maximize);

export const isBetter = (direction: Goal['direction'], value: number, than: number): boolean =>
  direction === 'lower' ? value < than : value > than;

export const reachesTarget = ({ direction, target }: Goal, value: number): boolean =>
  target !== null && !isBetter(direction, target, value);
