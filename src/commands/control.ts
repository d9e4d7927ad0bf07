// The commands that stop a loop, or put it away.

import { archiveLoop, cancelLoop, finishLoop, pauseLoop } from '../actions/control.js';
import { titleOf } from '../loop/loop.js';
import type { Command } from './command.js';
import { stopped } from './show.js';

export const pause: Command = {
  verb: 'pause',
  slash: 'ralph-pause',
  summary: 'Pause a loop after its current iteration',
  loop: true,
  options: ['force'],
  run: async (call) => stopped(call, await pauseLoop(call)),
};

export const cancel: Command = {
  verb: 'cancel',
  slash: 'cancel-ralph',
  summary: 'End a loop',
  loop: true,
  options: ['force', 'purge'],
  run: async (call) => stopped(call, await cancelLoop(call)),
};

export const finish: Command = {
  verb: 'finish',
  slash: 'ralph-finish',
  summary: 'Accept the work in spite of its gates',
  loop: true,
  options: ['force'],
  run: async (call) => stopped(call, await finishLoop(call)),
};

export const archive: Command = {
  verb: 'archive',
  slash: 'ralph-archive',
  summary: 'Put away a paused or ended loop',
  loop: true,
  options: ['force'],
  run: async (call) => ({ text: `Archived loop ${titleOf(await archiveLoop(call))}. Listing with --all shows it.` }),
};
