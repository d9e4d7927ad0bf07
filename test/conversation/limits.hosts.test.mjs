import { setTimeout as delay } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { COMPLETE, ended, project } from '../support/project.mjs';

test.each([
  ['--max-iterations 2', ended('failed', 'max-iterations', 2), '--max-iterations 3'],
  ['--max-tokens 200', { ...ended('failed', 'max-tokens', 2), tokens: 240 }, '--max-tokens 1k'],
  ['--max-time 0.001s', ended('failed', 'max-time', 1), '--max-time 1h'],
])('%s ends the loop, and only a higher limit resumes it', async (limit, outcome, higher) => {
  const box = await project({ script: [['Two blocks', 'of one message.']] });
  const chat = box.open();
  await chat.say(`/ralph-loop Build it ${limit}`);
  expect(await box.status()).toMatchObject(outcome);
  expect(await chat.say('/ralph-resume')).toContain(`Raise that: /ralph-resume --${outcome.reason}`);
  box.model.script = [COMPLETE];
  await chat.say(`/ralph-resume ${higher}`);
  expect(await box.status()).toMatchObject(ended('completed', 'promise', outcome.iteration + 1));
});

test('a stalled loop warns the agent and then pauses; an edit or a commit is progress', async () => {
  const box = await project();
  const commit = () => box.git('commit', '--allow-empty', '-m', 'x') && 'Committed.';
  box.model.script = [
    'Hm.',
    box.edits({ 'a.txt': 'a' }, 'Edited.'),
    'Hm.',
    commit,
    'Hm.',
    box.edits({ 'a.txt': 'a' }, 'Same again.'),
    COMPLETE,
  ];
  const chat = box.open();
  await chat.say('/ralph-loop Build it --stall 2');
  expect(box.told().map((text) => text.includes('Change your approach'))).toEqual([
    false,
    true,
    false,
    true,
    false,
    true,
  ]);
  expect(await box.status()).toMatchObject(ended('paused', 'stalled', 6));
  await chat.say('/ralph-resume');
  expect(await box.status()).toMatchObject(ended('completed', 'promise', 7));
});

test("what a check writes is not the agent's progress", async () => {
  const box = await project({
    script: [COMPLETE],
    files: { 'check.js': "require('fs').appendFileSync('runs', 'x'); process.exit(1);" },
  });
  await box.type('/ralph-loop Build it --stall 2 --verify "node check.js"');
  expect(await box.status()).toMatchObject(ended('paused', 'stalled', 2));
});

test('<blocked> wins over a promise, and neither time nor chat during the pause is counted', async () => {
  const box = await project({
    script: [`<blocked>I need the database password</blocked>\n${COMPLETE}`, 'Hello.', COMPLETE],
  });
  const chat = box.open();
  expect(await chat.say('/ralph-loop Build it')).toContain('The agent is blocked: I need the database password');
  const paused = await box.status();
  expect(paused).toMatchObject(ended('paused', 'blocked', 1));
  await chat.say('It is in .env');
  await delay(1000);
  const resumedAt = Date.now();
  await chat.say('/ralph-resume');
  const sinceResume = Date.now() - resumedAt;
  const done = await box.status();
  expect(done).toMatchObject({ ...ended('completed', 'promise', 2), tokens: 240 });
  expect(done.elapsed_ms - paused.elapsed_ms).toBeLessThanOrEqual(sinceResume);
});
