import { Refusal } from '../../base/errors.js';
import { planFromTop } from '../../git/paths.js';
import { type RawPath, rawPath } from '../../git/run.js';
import type { Loop } from '../../loop/loop.js';
import type { Plan } from '../../loop/plan.js';
import { readPlan } from '../../plans/read.js';

export const planFileOf = ({ settings }: Loop): string => settings.plan as string;

export const planOf = (loop: Loop): Plan => readPlan(loop.folder, planFileOf(loop));

/** In a running loop a broken plan is the agent's to mend, and no reason to stop. */
export const tryPlanOf = (loop: Loop): Plan | Refusal => tryReadPlan(loop.folder, planFileOf(loop));

export function tryReadPlan(folder: string, file: string): Plan | Refusal {
  try {
    return readPlan(folder, file);
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export const planPathsOf = (loop: Loop): RawPath[] => [rawPath(planFromTop(loop))];
