// Checks a loop's settings, and readies the gates that they set.

import { Refusal } from '../base/errors.js';
import type { Preparation, Setup } from '../gates/gate.js';
import { gates } from '../gates/list.js';
import { hostNamed } from '../hosts/list.js';
import type { Caller } from '../loop/caller.js';
import type { Loop } from '../loop/loop.js';
import type { Settings } from '../loop/options.js';
import { driverOf } from './ownership.js';

export interface Prepared {
  loop: Loop;
  notices: string[];
  workload: number;
}

/** With `changed`, only the gates that those options set are readied. */
export async function prepareGates(loop: Loop, setup: Setup, changed?: Partial<Settings>): Promise<Prepared> {
  checkCombination(loop);
  const prepared: Prepared = { loop, notices: [], workload: 0 };
  for (const { options, applies, load } of gates) {
    if (!options || !applies(loop) || (changed && !options.some((key) => key in changed))) continue;
    const {
      notices = [],
      workload = 0,
      facts,
    }: Preparation = (await (await load()).prepare?.(prepared.loop, setup)) ?? {};
    prepared.loop = { ...prepared.loop, ...facts };
    prepared.notices.push(...notices);
    prepared.workload += workload;
  }
  return prepared;
}

/** A cost limit that was asked for is refused where nothing reports cost. One that came along is pointed out. */
export async function checkCostLimit(caller: Caller, loop: Loop, asked: boolean): Promise<string[]> {
  const { host, owner } = driverOf(caller);
  if (!loop.max_cost || (owner.headless && (await hostNamed(host)).reportsCost)) return [];
  const where = owner.headless ? 'This host reports no cost' : 'In a conversation the host reports no cost';
  if (asked)
    throw new Refusal(
      `${where}, so --max-cost cannot be kept. Use --max-tokens${owner.headless ? '' : ', or ralph run'}.`,
    );
  return [`${where}, so max_cost does not apply here.`];
}

function checkCombination(loop: Loop): void {
  if (loop.plan && loop.until_moved) throw new Refusal('--plan and --until-moved are two ways to be done. Keep one.');
  if (loop.deliver === 'edit-only' && (loop.autofix !== 'none' || loop.merge !== 'never')) {
    throw new Refusal('--autofix and --merge need a pull request. Add --deliver pr, or set them to none and never.');
  }
  const canClaim = loop.completion_promise !== null || loop.verify.length > 0 || loop.plan || loop.until_moved;
  if (!canClaim && (loop.review || loop.accept.length > 0 || loop.deliver !== 'edit-only')) {
    throw new Refusal(
      'With --no-completion-promise nothing ever claims done, so no review or delivery would follow. Add --verify CMD.',
    );
  }
}
