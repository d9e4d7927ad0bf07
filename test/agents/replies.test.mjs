import { expect, test } from 'vitest';
import { joinReplies } from '../../dist/hosts/claude/stream.js';
import { readSignal } from '../../dist/loop/tags.js';

const PROMISE = '<promise>DONE</promise>';
const BLOCKED = '<blocked>No key.</blocked>';

test.each([
  [[PROMISE, 'Linted.'], 'promise'],
  [[PROMISE, ''], 'promise'],
  [[BLOCKED, 'Linted.'], 'blocked'],
  [[PROMISE, BLOCKED], 'blocked'],
  [[BLOCKED, PROMISE], 'promise'],
  [[PROMISE, `I cannot say ${PROMISE}`], 'near-miss'],
  [['Half of it.', 'Linted.'], 'none'],
])('the replies %j give %s', (replies, kind) => {
  expect(readSignal(joinReplies(replies), 'DONE').kind).toBe(kind);
});
