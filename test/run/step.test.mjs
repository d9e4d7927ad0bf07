import { expect, test } from 'vitest';
import { newLoop } from '../../dist/loop/loop.js';
import { withEnding } from '../../dist/loop/outcome.js';
import { nextTry } from '../../dist/loop/retries.js';
import { tick } from '../../dist/loop/transitions.js';

const loop = (fields) =>
  newLoop({ id: 'abcd1234', folder: '/', prompt: 'x', phase: 'judging', iteration: 1, ...fields });
const [PASS, RETRY] = [
  { kind: 'complete', reason: 'promise' },
  { kind: 'go-on', feedback: ['Again'] },
];

test.each([
  [{}, RETRY, { status: 'running', phase: 'between', messages: { feedback: ['Again'] } }],
  [
    { iteration: 10, usage: { tokens: 9 }, settings: { max_tokens: 5 }, work: { unchanged: 9 } },
    PASS,
    { status: 'completed' },
  ],
  [{ messages: { guidance: ['Wait'] } }, PASS, { status: 'running', phase: 'between' }],
  [{ iteration: 10, work: { unchanged: 5 } }, RETRY, { status: 'failed', reason: 'max-iterations' }],
  [
    { iteration: 9999, settings: { max_iterations: 0, stall: 0 }, work: { unchanged: 9999 } },
    RETRY,
    { status: 'running' },
  ],
  [{ settings: { max_time: '1h30m' }, usage: { elapsed_ms: 5_399_999 } }, RETRY, { status: 'running' }],
  [{ settings: { max_time: '1h30m' }, usage: { elapsed_ms: 5_400_000 } }, RETRY, { reason: 'max-time' }],
  [{ work: { unchanged: 5 } }, RETRY, { status: 'paused', reason: 'stalled' }],
  [{}, { kind: 'pause', reason: 'gate-error', detail: 'x' }, { status: 'paused', phase: 'judging' }],
])('the ending %#', (fields, verdict, expected) => {
  expect(withEnding(loop(fields), verdict)).toMatchObject(expected);
});

test.each([
  ['while running', { clock: 100 }, 60],
  ['while paused', { clock: 100, status: 'paused' }, 10],
  ['across a reboot', { clock: 9000 }, 10],
  ['with the clock stopped', { clock: 0 }, 10],
])('time %s', (_, { clock, ...fields }, elapsed) => {
  expect(tick(loop({ usage: { elapsed_ms: 10, clock }, ...fields }), 150).usage.elapsed_ms).toBe(elapsed);
});

const times = (count, kind, more) => Array(count).fill({ kind, at: 0, ...more });

test.each([
  [times(1, 'auth'), undefined],
  [times(1, 'transient'), 1000],
  [times(4, 'transient'), 8000],
  [times(19, 'transient'), 300_000],
  [times(20, 'transient'), undefined],
  [times(3, 'crash'), undefined],
  [times(1, 'usage-limit', { resetsAt: 5 * 36e5 }), 5 * 36e5 + 1000],
  [times(1, 'usage-limit', { resetsAt: 13 * 36e5 }), undefined],
  [[...times(1, 'usage-limit'), { kind: 'usage-limit', at: 7 * 36e5, resetsAt: 14 * 36e5 }], undefined],
])('the next try %#', (troubles, time) => {
  expect(nextTry(troubles)).toBe(time);
});
