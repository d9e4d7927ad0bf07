// What each key of `ralph watch` does to the selected loop, or to its selected task.

import { answerRequest } from '../actions/answer.js';
import { cancelLoop, pauseLoop, type Request } from '../actions/control.js';
import { changedSinceJudged, patchOfCheckpoint, patchOfTask, readHistory } from '../actions/history.js';
import { taskNamed } from '../actions/select.js';
import { skipTask } from '../actions/skip.js';
import { steerLoop } from '../actions/steer.js';
import { oneLine } from '../base/text.js';
import { type Loop, titleOf } from '../loop/loop.js';
import { logOf } from '../ui/history.js';
import { statusOf } from '../ui/status.js';
import { type Page, taskReview } from '../ui/watch.js';
import { steeredMessage } from './steer.js';

export interface Target {
  loop: Loop;
  /** The id of the selected task, if one is. */
  task?: string;
}

export interface Action {
  /** Asked before acting. */
  question?(target: Target): string | undefined;
  /** Returns what to tell the person, or a page to open. */
  act(target: Target & { request: Request }, typed: string): Promise<string | Page>;
}

const SELECT_FIRST = 'Select a task first, with ← and →.';
const PATCH_BYTES = 4 * 2 ** 20;

export const ACTIONS: Record<string, Action> = {
  return: {
    async act({ loop }) {
      return pageOf(`Status of ${titleOf(loop)}`, statusOf(loop, 'terminal', await changedSinceJudged(loop)));
    },
  },
  l: { act: async ({ loop }) => pageOf(`Log of ${titleOf(loop)}`, logOf(await readHistory(loop))) },
  d: {
    question: ({ loop, task }) =>
      task ? undefined : `Diff of which ${loop.settings.plan ? 'task' : 'iteration'}? Enter for all`,
    act: ({ loop, task }, typed) => diffPage(loop, task ?? typed),
  },
  e: {
    act: async ({ loop, task }) =>
      task ? pageOf(`Task ${task}`, taskReview(loop, taskNamed(loop, task)).join('\n')) : SELECT_FIRST,
  },
  x: {
    question: ({ task }) => task && `Drop task ${task}, and take out its work? Type y`,
    async act({ request, task }, typed) {
      if (!task) return SELECT_FIRST;
      if (!/^y(es)?$/i.test(typed)) return '';
      const { loop, undo } = await skipTask(request, task);
      return `Dropped task ${task}.${undo ? ` To bring it back: ralph rewind ${loop.id} ${undo}` : ''}`;
    },
  },
  p: { act: async ({ request }) => `Paused ${(await pauseLoop(request)).id}.` },
  c: {
    question: () => 'Cancel it? Type y',
    act: async ({ request }, typed) => (/^y(es)?$/i.test(typed) ? `Cancelled ${(await cancelLoop(request)).id}.` : ''),
  },
  s: {
    question: ({ task }) => (task ? `Guidance for task ${task}` : 'Guidance'),
    act: async ({ request, task }, typed) =>
      oneLine(steeredMessage(await steerLoop(request, typed, task), 'terminal'), 200),
  },
  a: answering('approve'),
  r: answering('reject'),
};

/** The page after a key that scrolls it by some lines, or by pages of `height`. */
export function scrolled(page: Page, key: string, height: number): Page {
  const all = page.lines.length;
  const steps: Record<string, number> = {
    ...{ up: -1, k: -1, down: 1, j: 1 },
    ...{ b: -height, pageup: -height, space: height, pagedown: height },
    ...{ g: -all, home: -all, G: all, end: all },
  };
  return { ...page, top: Math.max(0, Math.min(page.top + (steps[key] ?? 0), all - height)) };
}

function answering(verb: 'approve' | 'reject'): Action {
  return {
    question: ({ task }) => (task && verb === 'approve' ? undefined : `Note to ${verb} with, if any`),
    async act({ request, task }, note) {
      const { loop, text, clearsFindings } = await answerRequest(request, verb, note, task);
      if (clearsFindings) return 'You cleared its findings.';
      return loop.status === 'running'
        ? text
        : `${text.replace(/\.$/, '')}. Continue with: ralph resume ${request.wanted}`;
    },
  };
}
async function diffPage(loop: Loop, name: string): Promise<string | Page> {
  const isTask = name && loop.settings.plan;
  const patch = await (isTask ? patchOfTask : patchOfCheckpoint)(loop, name, { most: PATCH_BYTES });
  if (patch.length === 0) return 'No file changed.';
  const part = name ? `, ${isTask ? 'task' : 'iteration'} ${name}` : '';
  const cut = patch.length >= PATCH_BYTES ? '\nToo long for this page. See all of it with ralph diff.' : '';
  return { ...pageOf(`Diff of ${titleOf(loop)}${part}`, patch.toString() + cut), isPatch: true };
}

const pageOf = (title: string, text: string): Page => ({ title, lines: text.trimEnd().split('\n'), top: 0 });
