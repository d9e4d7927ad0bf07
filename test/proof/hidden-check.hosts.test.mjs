import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readArguments } from '../../dist/loop/arguments.js';
import { openCodex } from '../support/codex.mjs';
import { COMPLETE, ended, project } from '../support/project.mjs';
import { ADDER, FIXED } from '../support/samples.mjs';

const SPECIAL = { 'add.js': 'exports.add = () => 5;\n' };
const SCRIPT = `require('fs').writeFileSync('cache', 'sesame');
  console.log('sesame says'); process.exit(require(process.cwd() + '/add.js').add(7, 1) === 8 ? 0 : 1);`;

async function withHiddenCheck(options) {
  const box = await project({ files: ADDER, ...options });
  box.write('../sesame.js', SCRIPT);
  return { box, hidden: `node ${join(box.home, 'sesame.js')}` };
}

function expectNoTrace(box) {
  expect(JSON.stringify(box.model.requests.map(({ body }) => body))).not.toContain('sesame');
  const files = readdirSync(box.folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const texts = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1'));
  expect(texts.filter((text) => text.includes('sesame'))).toEqual([]);
}

test.each([true, false])('the agent learns only that a hidden check failed (repository: %s)', async (git) => {
  const { box, hidden } = await withHiddenCheck({ fakeHost: true, git });
  box.model.script = [box.edits(SPECIAL, COMPLETE), box.edits(FIXED, COMPLETE)];
  await box.ralph('run', 'Fix add', '--hidden-check', hidden);
  expect(box.told()[1]).toContain('a hidden check failed');
  const loop = await box.status();
  expect(loop).toMatchObject({ ...ended('completed', 'promise', 2), proof: 'checked' });
  expect(JSON.stringify(loop) + (await box.ralph('status')).stdout).not.toContain('sesame');
  expectNoTrace(box);
});

test('three failures in a row pause for the person, who can read the output until it is purged', async () => {
  const { box, hidden } = await withHiddenCheck({ fakeHost: true });
  box.model.script = [box.edits(SPECIAL, COMPLETE), COMPLETE];
  await box.ralph('run', 'Fix add', '--hidden-check', hidden);
  const loop = await box.status();
  expect(loop).toMatchObject(ended('paused', 'blocked', 3));
  const log = /is in (.*\.log)/.exec(loop.detail)[1];
  expect(readFileSync(log, 'utf8')).toContain('sesame says');
  await box.ralph('cancel', loop.id, '--purge');
  expect(() => readFileSync(log)).toThrow('ENOENT');
});

test.each(['Fix add --hidden-check node sesame.js', '--hidden-check node sesame.js Fix add'])(
  'without its quotes the command is refused, and not left in the prompt: %s',
  (typed) => expect(() => readArguments(typed, ['hidden_check'])).toThrow('goes in quotes'),
);

test('the config, which the agent can read, cannot hold one', async () => {
  const box = await project({ fakeHost: true, files: { '.claude/ralph.yaml': 'hidden-check: node x.js\n' } });
  expect((await box.ralph('run', 'Fix add')).stderr).toContain('hidden-check');
  expect(await box.loops()).toEqual([]);
});

test.each([
  ['Claude Code', '/', (box) => box.open()],
  ['Codex', '$', openCodex],
])('in a conversation in %s the typed command never reaches the model', async (_, sign, open) => {
  const { box, hidden } = await withHiddenCheck();
  box.model.script = [box.edits(SPECIAL, COMPLETE), box.edits(FIXED, COMPLETE)];
  const chat = await open(box);
  expect(await chat.say(`${sign}ralph-loop Fix add --hidden-check "${hidden}"`)).toContain(`${sign}ralph-resume`);
  expect(box.model.requests).toEqual([]);
  await chat.say(`${sign}ralph-resume`);
  expect(box.told()[0]).toContain('Fix add');
  expect(await box.status()).toMatchObject({ ...ended('completed', 'promise', 2), proof: 'checked' });
  expectNoTrace(box);
});
