// The rules for parking, landing and scores are pure functions.
import { expect, test } from 'vitest';
import { newLoop } from '../../dist/loop/loop.js';
import { viewOf } from '../../dist/loop/tasks.js';
import { afterLanding } from '../../dist/steps/land.js';
import { decide as decidePlan } from '../../dist/work/plan/decide.js';
import { decide as decideScore } from '../../dist/work/score/decide.js';

const PASS = { kind: 'pass' };
const FAIL = { kind: 'fail', detail: 'the check fails', feedback: ['Mend it.'] };
const NOTHING = { kind: 'nothing', feedback: [] };
const BLOCKED = { kind: 'question', detail: 'Blocked', question: { kind: 'blocked', text: 'Which key?' } };

const loopWith = (fields) => newLoop({ id: 'abcd1234', folder: '/', prompt: 'x', iteration: 1, ...fields });

function planned({ others = ['b'], settings, record, inARow = 0 }) {
  const records = { a: { status: 'open', note: '', iterations: 1, idle: 0, marked: 0, began: 1, ...record } };
  const loop = loopWith({
    settings: { plan: 'plan.md', ...settings },
    tasks: { current: 'a', records, blocked_in_a_row: inARow },
  });
  const task = (key) => ({
    key,
    id: key,
    title: key,
    needs: [],
    priority: 0,
    required: true,
    marks: { count: 0, all: false },
  });
  return { loop, tasks: ['a', ...others].map((key) => viewOf(loop, task(key))) };
}

test.each([
  ['passes', {}, 'task', PASS, { kind: 'keep', tasks: ['a'], next: { kind: 'go-on' } }],
  ['fails with attempts left', {}, 'task', FAIL, { kind: 'go-on', feedback: ['Mend it.'] }],
  ['fails its last attempt', { record: { idle: 4 } }, 'task', FAIL, { kind: 'set-aside', task: 'a' }],
  ['does not move in its last attempt', { record: { idle: 4 } }, NOTHING, PASS, { kind: 'set-aside', task: 'a' }],
  ['is stuck, and the only one left', { record: { idle: 4 }, others: [] }, 'task', FAIL, { kind: 'go-on' }],
  ['is stuck with --attempts 0', { record: { idle: 99 }, settings: { attempts: 0 } }, 'task', FAIL, { kind: 'go-on' }],
  ['is blocked', {}, BLOCKED, PASS, { kind: 'set-aside', task: 'a', question: BLOCKED.question }],
  ['is blocked, and the only one left', { others: [] }, BLOCKED, PASS, { kind: 'ask' }],
  ['is the third in a row to be blocked', { inARow: 2 }, BLOCKED, PASS, { kind: 'ask' }],
  ['is overtaken by the branch', {}, 'task', { kind: 'overtaken', by: 'branch' }, { kind: 'merge-again' }],
])('a task that %s', (_, given, claimed, verdict, outcome) => {
  const state = planned(given);
  const claim = claimed === 'task' ? { kind: 'task', tasks: state.tasks.slice(0, 1) } : claimed;
  expect(decidePlan(state, claim, verdict)).toMatchObject(outcome);
});

test.each([
  [{ kind: 'moved' }, false, { kind: 'landed' }],
  [{ kind: 'diverged' }, false, { kind: 'merge-again' }],
  [{ kind: 'overlap', files: ['plan.md'] }, true, { kind: 'merge-again' }],
  [{ kind: 'overlap', files: ['a.js'] }, false, { kind: 'blocked', files: ['a.js'] }],
])('a landing that ends as %j, with a changed plan: %s', (result, hasPlanChanged, next) => {
  expect(afterLanding(result, hasPlanChanged)).toEqual(next);
});

function scoredLoop({ misses = 0, isGain = false }) {
  const measured = { runs: [90], tree: 'tried', iteration: 1, value: 90 };
  const best = { value: 100, runs: [100], tree: 'best', iteration: 0 };
  const pending = { ...measured, against: 100, isGain };
  const score = { start: 100, unit: '', noise: 0, best, held: [], unfollowed: {}, tries: [], misses, pending };
  return loopWith({ settings: { minimize: 'size' }, gates: { score } });
}

test.each([
  ['a gain', { isGain: true }, 'try', PASS, { kind: 'keep' }],
  ['a loss', {}, 'try', FAIL, { kind: 'set-aside', next: { kind: 'go-on' } }],
  [
    'the fifth loss in a row',
    { misses: 4 },
    'try',
    FAIL,
    { kind: 'set-aside', next: { kind: 'pause', reason: 'stalled' } },
  ],
  ['a gate that cannot run', {}, 'try', { kind: 'pause', reason: 'gate-error', detail: '' }, { kind: 'pause' }],
  ['best files that pass', {}, 'whole', PASS, { kind: 'complete' }],
  ['best files that fail', {}, 'whole', FAIL, { kind: 'pause', reason: 'gate-error' }],
])('under a score, %s', (_, given, kind, verdict, outcome) => {
  expect(decideScore(scoredLoop(given), { kind, reason: 'best' }, verdict)).toMatchObject(outcome);
});
