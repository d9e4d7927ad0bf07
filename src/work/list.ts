// The kinds of work. The first that applies is the loop's, and only that one is loaded.
import type { RawPath } from '../git/run.js';
import { isScored } from '../loop/claims.js';
import type { Loop } from '../loop/loop.js';
import type { Settings } from '../loop/options.js';
import type * as Inbox from './inbox/work.js';
import type * as Plan from './plan/work.js';
import type * as Planning from './planning/work.js';
import * as prompt from './prompt/work.js';
import type * as Score from './score/work.js';
import type { Survey, Work } from './work.js';

const KINDS: [applies: (settings: Settings) => unknown, load: () => { work: Work }][] = [
  [({ write_plan }) => write_plan, (): typeof Planning => require('./planning/work.js')],
  [isScored, (): typeof Score => require('./score/work.js')],
  [({ plan }) => plan, (): typeof Plan => require('./plan/work.js')],
  [({ until_moved }) => until_moved, (): typeof Inbox => require('./inbox/work.js')],
];

export function workOf({ settings }: Loop): Work {
  const [, load] = KINDS.find(([applies]) => applies(settings)) ?? [];
  return (load?.() ?? prompt).work;
}

export const surveyOf = (loop: Loop): Survey => workOf(loop).survey?.(loop) ?? {};

export const ownFilesOf = (loop: Loop): RawPath[] => workOf(loop).ownFiles?.(loop) ?? [];
