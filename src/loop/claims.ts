// What a loop's settings say about its claim of being done.

import type { Loop } from './loop.js';
import type { Settings } from './options.js';

export function canClaim(settings: Settings): boolean {
  const { completion_promise, verify, plan, until_moved } = settings;
  return (
    completion_promise !== null || verify.length > 0 || plan !== null || until_moved !== null || isScored(settings)
  );
}

export const hasReview = ({ review, reviewer, accept }: Settings): boolean =>
  review || Boolean(reviewer) || accept.length > 0;

/** Workers always commit, and so does a delivery of work that comes in parts. */
export function commitsWork({ settings, parallel }: Loop): boolean {
  const hasParts = settings.plan !== null || isScored(settings);
  return settings.commit || settings.parallel > 1 || parallel !== undefined || (hasParts && delivers(settings));
}

export const delivers = ({ deliver }: Settings): boolean => deliver !== 'edit-only';

/** Whether Ralph may commit or set aside work in this loop. */
export const movesFiles = ({ settings }: Loop): boolean =>
  Boolean(settings.plan || settings.write_plan || settings.commit) || isScored(settings) || delivers(settings);

// The score that a loop improves, as its settings describe it.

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
