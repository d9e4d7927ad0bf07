// All that the releases offered (see record.mjs) is still on offer.
import { expect, test } from 'vitest';
import { project } from '../support/project.mjs';
import { ROOT } from '../support/sandbox.mjs';
import { describeInterface } from './interface.mjs';
import { RELEASES, readRecording } from './recording.mjs';

const PLUGIN = process.env.RALPH_RELEASE ?? ROOT;
const offers = Object.keys(RELEASES).map((version) => readRecording(version, 'interface'));

test('the entry points, commands, flags, tools, JSON fields, events and exit codes of each release remain', async () => {
  const offered = await describeInterface(PLUGIN);
  for (const released of offers) expect(offered).toMatchObject(released);
});

test('each slash command of each release is answered by the hook', async () => {
  const box = await project();
  box.plugin = PLUGIN;
  const names = new Set(offers.flatMap(({ slashCommands }) => Object.keys(slashCommands)));
  // The guide is plain Markdown.
  names.delete('help');
  for (const name of names) {
    expect(JSON.stringify(await box.command(name, '--help'))).toContain(`/${name}`);
  }
});

test.each([
  '--max-iterations 7 --completion-promise DONE --name n --max-time 2h --max-tokens 5M --stall 3 --force',
  '--verify "node -v" --verify-timeout 1m --protect a.txt --review --accept "It works" --no-completion-promise',
  '--plan plan.md --items-per-iteration 2 --reflect-every 3 --reflect-instructions "Look back" --approve-each',
  '--until-moved a.txt --no-verify --deliver edit-only --autofix none --merge never --max-wait 5m',
])('/ralph-loop still takes %s', async (flags) => {
  const box = await project({ fakeHost: true, files: { 'a.txt': 'a', 'plan.md': '- [ ] a\n' } });
  box.plugin = PLUGIN;
  await box.command('ralph-loop', `Build it ${flags}`);
  expect(await box.status()).toMatchObject({ status: 'running', prompt: 'Build it' });
});
