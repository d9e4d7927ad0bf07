// Changes a loop on behalf of its driver, unless someone has stopped it or taken it over meanwhile.

import { homeOf, type Place } from '../base/locate.js';
import type { WorkerView } from '../loop/lanes.js';
import { type Changes, type Loop, update } from '../loop/loop.js';
import { readLoop } from './read.js';
import { updateLoop } from './write.js';

export const stillOwns = (driven: Loop, current: Loop): boolean => current.owner.session === driven.owner.session;

export const stillDrives = (driven: Loop, current: Loop): boolean =>
  stillOwns(driven, current) && current.status === 'running';

export const whileDriving = (driven: Loop, change: (loop: Loop) => Loop): Loop =>
  updateLoop(driven, (current) => (stillDrives(driven, current) ? change(current) : current));

export const whileOwning = (driven: Loop, change: (loop: Loop) => Loop): Loop =>
  updateLoop(driven, (current) => (stillOwns(driven, current) ? change(current) : current));

export const wholeLoop = (view: Place): Loop => readLoop(homeOf(view));

/** Stores changes as one worker. */
export const store = (view: WorkerView, changes: Changes): WorkerView =>
  whileOwning(view, (now) => update(now, changes)) as WorkerView;
