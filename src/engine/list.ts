// The parts of the engine that a plain loop never needs. Each is loaded when it is first used, to keep the hook fast.
import { deliveryStagesOf } from '../delivery/list.js';
import { gatesOf } from '../gates/list.js';
import { commitsWork } from '../loop/claims.js';
import type { Stage } from '../loop/gate.js';
import type { Loop } from '../loop/loop.js';
import type * as Commit from '../steps/commit.js';
import { workOf } from '../work/list.js';
import type * as Reviewer from './ask-reviewer.js';
import type * as Landing from './lanes/land.js';
import type * as Lanes from './lanes/prepare.js';
import type * as Moves from './moves.js';

export const parts = {
  commit: (): typeof Commit => require('../steps/commit.js'),
  moves: (): typeof Moves => require('./moves.js'),
  lanes: (): typeof Lanes => require('./lanes/prepare.js'),
  landing: (): typeof Landing => require('./lanes/land.js'),
  reviewer: (): typeof Reviewer => require('./ask-reviewer.js'),
};

/** All that a loop has, in the order in which it is prepared and the agent is told of it. */
export function stagesOf(loop: Loop): Stage[] {
  const work = workOf(loop);
  const stages: Stage[] = [work];
  if (loop.settings.parallel > 1 || loop.parallel) stages.push(parts.lanes().stage);
  // A gate that judges twice counts once.
  stages.push(...new Map(gatesOf(loop, work.gates).map((gate) => [gate.name, gate])).values());
  if (commitsWork(loop)) stages.push(parts.commit().stage);
  return [...stages, ...deliveryStagesOf(loop)];
}
