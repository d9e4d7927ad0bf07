import { expect, test } from 'vitest';
import { apiError } from '../support/model.mjs';
import { COMPLETE, ended, project } from '../support/project.mjs';
import { PASS, rejection } from '../support/samples.mjs';

test.each([
  ['the fake host', true],
  ['Claude Code', false],
])('one script of tools, a denial, an error and a review gives the same loop on %s', async (_, fakeHost) => {
  const box = await project({ fakeHost, reviewer: [rejection('Add b.txt.'), PASS] });
  box.model.script = [
    { shell: 'echo one > a.txt && cat a.txt', tokens: 100_000 },
    { shell: "node -e \"require('fs').writeFileSync('denied', '')\"" },
    `First words. ${COMPLETE}`,
    apiError(401, 'authentication_error', 'Bad key'),
    box.edits({ 'b.txt': 'two' }, COMPLETE),
  ];
  expect(await box.ralph('run', 'Build it', '--review', '--context', 'keep', '--name', 'n')).toMatchObject({ code: 3 });
  expect(await box.status()).toMatchObject(ended('paused', 'api-error', 1));
  expect(await box.ralph('resume', 'n')).toMatchObject({ code: 0 });

  expect([box.read('a.txt'), box.exists('denied')]).toEqual(['one\n', false]);
  expect(box.told()[1]).toContain('one');
  expect(box.told().at(-1)).toContain('Add b.txt.');
  expect(box.model.requests.at(-1).text).toContain('First words.');
  expect(await box.status()).toMatchObject({
    ...ended('completed', 'promise', 2),
    tokens: 100_020 + 5 * 120,
    cost: expect.closeTo(0.4044, 3),
  });
});
