import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { ended, P, project, TAG } from '../support/project.mjs';
import { WINDOWS } from '../support/sandbox.mjs';

test.each([
  [`All pass. ${TAG}`],
  [`Work done ${TAG}`],
  [`<promise>HALF</promise>\n${TAG}`],
  [[TAG, 'Here is a summary of what I did.']],
])('%j completes the loop', async (reply) => {
  const box = await project({ script: [reply] });
  await box.type(`/ralph-loop Build it ${P}`);
  expect(await box.status()).toMatchObject(ended('completed', 'promise', 1));
});

test.each([
  ['DONE', 'it gave DONE without the tag'],
  [`I will print ${TAG} once the tests pass.`, 'only a mention'],
  [`I cannot honestly output ${TAG}`, 'refused it or put it off'],
  ['<promise>done</promise>', 'case included'],
])('%j goes on, and the note says why', async (reply, why) => {
  const box = await project({ script: [reply, TAG] });
  await box.type(`/ralph-loop Build it ${P}`);
  expect(box.told()[1]).toContain(why);
  expect(await box.status()).toMatchObject(ended('completed', 'promise', 2));
});

test('a promise in thinking, in a tool call or in an earlier message does not count', async () => {
  const box = await project({ script: [[TAG, { shell: `echo "${TAG}"` }], [{ thinking: TAG }, 'Still going.'], TAG] });
  await box.type(`/ralph-loop Build it ${P}`);
  expect(await box.status()).toMatchObject(ended('completed', 'promise', 2));
});

test('a promise on the last allowed iteration completes the loop', async () => {
  const box = await project({ script: ['One.', TAG] });
  await box.type('/ralph-loop Build it --completion-promise DONE --max-iterations 2');
  expect(await box.status()).toMatchObject(ended('completed', 'promise', 2));
});

/** The host's transcript never lags on cue, so a `node` on the PATH points the hook at another file. */
function redirectTranscript(box, file) {
  const edit = `sed 's|"transcript_path":"[^"]*"|"transcript_path":"${file}"|'`;
  const node = `"${process.execPath}" "$@"`;
  writeFileSync(
    join(box.home, 'tmp/node'),
    `#!/bin/sh\ncase "$1" in *hook.js) ${edit} | ${node};; *) exec ${node};; esac\n`,
  );
  chmodSync(join(box.home, 'tmp/node'), 0o755);
  box.env.PATH = join(box.home, 'tmp') + delimiter + box.env.PATH;
}

const record = (id, text) =>
  `${JSON.stringify({ type: 'assistant', message: { id, content: [{ type: 'text', text }] } })}\n`;

test.skipIf(WINDOWS)(
  'an older promise at the end of a lagging transcript does not count, and the real one does',
  async () => {
    const box = await project();
    const lagging = join(box.home, 'lagging.jsonl');
    redirectTranscript(box, lagging);
    const lag = (text, reply) => () => {
      writeFileSync(lagging, record(text, text), { flag: 'a' });
      return reply;
    };
    box.model.script = [lag(TAG, 'Not there yet.'), lag('Not there yet.', TAG)];
    await box.type(`/ralph-loop Build it ${P}`);
    expect(await box.status()).toMatchObject(ended('completed', 'promise', 2));
    expect(readFileSync(box.path(`.git/ralph/loops/${(await box.status()).id}/loop.json`), 'utf8')).toContain(
      'lagging.jsonl',
    );
  },
);

test.skipIf(WINDOWS)('a promise counts while the transcript is missing', async () => {
  const box = await project({ script: ['One.', TAG] });
  redirectTranscript(box, join(box.home, 'missing.jsonl'));
  await box.type(`/ralph-loop Build it ${P}`);
  expect(await box.status()).toMatchObject({ ...ended('completed', 'promise', 2), tokens: 0 });
});

test("nine replies with no tool call pause the loop at the host's cap, and a resume goes on", async () => {
  const box = await project({ script: ({ index }) => (index < 9 ? 'Thinking.' : TAG) });
  const chat = box.open();
  const shown = await chat.say('/ralph-loop Build it --completion-promise DONE --max-iterations 30 --stall 0');
  expect(shown).toContain('CLAUDE_CODE_STOP_HOOK_BLOCK_CAP raises that');
  expect(shown).not.toContain('overriding');
  expect(box.model.requests).toHaveLength(9);
  expect(await box.status()).toMatchObject(ended('paused', 'host-cap', 9));
  await chat.say('/ralph-resume');
  expect(await box.status()).toMatchObject(ended('completed', 'promise', 10));
});

test.each([
  [
    'a tool call resets the count',
    {},
    ({ index }) => (index === 5 ? { shell: 'echo hi' } : 'Thinking.'),
    ended('paused', 'host-cap', 14),
  ],
  [
    'the setting raises it',
    { CLAUDE_CODE_STOP_HOOK_BLOCK_CAP: '50' },
    ['Thinking.'],
    ended('failed', 'max-iterations', 15),
  ],
])("the host's cap: %s", async (_, env, script, outcome) => {
  const box = await project({ script, env });
  expect(await box.type('/ralph-loop Build it --max-iterations 15 --stall 0')).not.toContain('overriding');
  expect(await box.status()).toMatchObject(outcome);
});
