// A conversation that the API will never accept is given up for a new one.
import { describe, expect, test } from 'vitest';
import { apiError, badToolIds, promptTooLong } from '../support/model.mjs';
import { COMPLETE, ended, project } from '../support/project.mjs';

describe.each(['claude', 'codex'])('on %s', (host) => {
  test.each([
    ['bad tool ids', badToolIds()],
    ['a prompt that is too long', promptTooLong()],
    ['the output limit', { text: 'On and on', cutOff: true }],
  ])('after %s a new conversation takes the iteration up', async (_, failure) => {
    const box = await project();
    box.model.script = ({ index, text }) => {
      if (index === 0) return 'First words.';
      return text.includes('[Ralph, iteration 1 ') || !text.includes('broke off') ? failure : COMPLETE;
    };
    const { code, stdout } = await box.ralph('run', 'Build it', '--host', host, '--context', 'keep');
    expect([code, stdout]).toEqual([0, expect.stringContaining('in a new conversation')]);
    expect(box.told().at(-1)).toMatch(/iteration 2 of 10.*Hand-off from iteration 1.*First words\./s);
    expect(await box.status()).toMatchObject(ended('completed', 'promise', 2));
  });

  test('so it does after a compaction that is rejected', async () => {
    const box = await project({ script: ['First words.', COMPLETE] });
    box.model.summary = badToolIds();
    expect(await box.ralph('run', 'Build it', '--host', host, '--context', 'compact')).toMatchObject({ code: 0 });
    expect(box.told()[1]).toMatch(/Hand-off from iteration 1.*First words\./s);
  });
});

test('the fresh tries are bounded', async () => {
  const box = await project({ fakeHost: true, script: [badToolIds()] });
  expect(await box.ralph('run', 'Build it')).toMatchObject({ code: 3, stdout: expect.stringContaining('tool_use') });
  expect([box.model.requests.length, await box.status()]).toMatchObject([3, ended('paused', 'api-error')]);
});

test('an empty balance is a 400 that no new conversation cures', async () => {
  const box = await project({ script: [apiError(400, 'invalid_request_error', 'Your credit balance is too low.')] });
  expect(await box.ralph('run', 'Build it')).toMatchObject({ code: 3 });
  expect(box.model.requests).toHaveLength(1);
});
