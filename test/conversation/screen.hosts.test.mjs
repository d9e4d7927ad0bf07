// Claude Code's interactive screen, which writes its transcript later than a headless run does.
import { expect, test } from 'vitest';
import { ended, P, project, TAG } from '../support/project.mjs';
import { WINDOWS } from '../support/sandbox.mjs';
import { openClaudeScreen } from '../support/terminal.mjs';

test.skipIf(WINDOWS)('on the screen, every block and token of the last reply counts', async () => {
  const box = await project({ script: ['One.', [TAG, 'Here is a summary.'], 'One too many.'] });
  const terminal = await openClaudeScreen(box);
  await terminal.say(`/ralph-loop Build it ${P}`);
  await terminal.shows('See what it did');
  expect(await box.status()).toMatchObject({ ...ended('completed', 'promise', 2), tokens: 240 });
  expect(await terminal.screen()).toContain('Ralph iteration 2 of 5');
});
