// What each key of `ralph watch` does to the selected loop.
import { answerRequest } from '../actions/answer.js';
import { cancelLoop, pauseLoop, type Request, steerLoop } from '../actions/control.js';
import { changedSinceJudged, endsOfDiff, endsOfTask, readHistory } from '../actions/history.js';
import { patchBetween } from '../git/diff.js';
import { shadowOf } from '../git/shadow.js';
import { type Loop, titleOf } from '../loop/loop.js';
import { logOf } from '../ui/history.js';
import { statusOf } from '../ui/status.js';
import type { Page } from '../ui/watch.js';

export interface Action {
  /** Asked before acting. */
  question?(loop: Loop): string;
  /** Returns what to tell the person, or a page to open. */
  act(target: { loop: Loop; request: Request }, typed: string): Promise<string | Page>;
}

const PATCH_BYTES = 4 * 2 ** 20;

export const ACTIONS: Record<string, Action> = {
  return: {
    async act({ loop }) {
      return pageOf(`Status of ${titleOf(loop)}`, statusOf(loop, 'terminal', await changedSinceJudged(loop)));
    },
  },
  l: { act: async ({ loop }) => pageOf(`Log of ${titleOf(loop)}`, logOf(await readHistory(loop))) },
  d: {
    question: ({ settings }) => `Diff of which ${settings.plan ? 'task' : 'iteration'}? Enter for all`,
    act: ({ loop }, typed) => diffPage(loop, typed),
  },
  p: { act: async ({ request }) => `Paused ${(await pauseLoop(request)).id}.` },
  c: {
    question: () => 'Cancel it? Type y',
    act: async ({ request }, typed) => (/^y(es)?$/i.test(typed) ? `Cancelled ${(await cancelLoop(request)).id}.` : ''),
  },
  s: {
    question: () => 'Guidance',
    act: async ({ request }, typed) => `${(await steerLoop(request, typed)).id} gets that with its next iteration.`,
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
    question: () => `Note to ${verb} with, if any`,
    async act({ request }, note) {
      const { loop, clearsFindings } = await answerRequest(request, verb, note);
      if (clearsFindings) return 'You cleared its findings.';
      return `${loop.detail}. Continue with: ralph resume ${request.wanted}`;
    },
  };
}

async function diffPage(loop: Loop, name: string): Promise<string | Page> {
  const isTask = name && loop.settings.plan;
  const [from, to] = isTask ? await endsOfTask(loop, name) : await endsOfDiff(loop, name);
  const patch = await patchBetween(shadowOf(loop), from, to, { most: PATCH_BYTES });
  if (patch.length === 0) return 'No file changed.';
  const part = name ? `, ${isTask ? 'task' : 'iteration'} ${name}` : '';
  const cut = patch.length >= PATCH_BYTES ? '\nToo long for this page. See all of it with ralph diff.' : '';
  return { ...pageOf(`Diff of ${titleOf(loop)}${part}`, patch.toString() + cut), isPatch: true };
}

const pageOf = (title: string, text: string): Page => ({ title, lines: text.trimEnd().split('\n'), top: 0 });
