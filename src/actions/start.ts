import { stopAtFailure } from '../base/attempt.js';
import { awakeClock } from '../base/clock.js';
import type { Caller } from '../loop/caller.js';
import { update } from '../loop/loop.js';
import { createLoop } from '../store/write.js';
import type { Draft, StartRequest } from './draft.js';
import { takeOwnership } from './ownership.js';
import { readyLoop } from './ready.js';

export interface Started extends Draft {
  notices: string[];
}

export async function start(caller: Caller, request: StartRequest): Promise<Started> {
  const { loop: ready, origins, notices, discard } = await readyLoop(caller, request, stopAtFailure);
  try {
    const timed = update(ready, { usage: { clock: awakeClock() } });
    const loop = await takeOwnership(caller, ready, request.given.force, (own) => createLoop(own(timed)));
    return { loop, origins, notices };
  } catch (error) {
    await discard();
    throw error;
  }
}
