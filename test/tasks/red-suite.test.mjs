import { expect, test } from 'vitest';
import { backlog, blocked, checklist } from '../support/backlog.mjs';
import { ended } from '../support/project.mjs';

const SUITE = `for (const name of ['ask', 'b', 'c'])
  require('node:test')(name + ' is written', () => require('fs').accessSync(name + '.txt'));\n`;

test("a skipped task's failing test pauses the loop with its name, and another check then completes it", async () => {
  const special = { ask: blocked('Which?'), undefined: () => 'That test is for the skipped task.' };
  const box = await backlog(checklist('ask', 'b', 'c'), special, { files: { 'suite.js': SUITE } });
  await box.ralph('run', '--plan', 'plan.md', '--name', 'n', '--verify', 'node suite.js', '--commit');
  expect(box.told()[2]).toContain('Ticked, though a check still fails as it did before: "b"');

  await box.ralph('skip', 'n', '1');
  const { stdout } = await box.ralph('resume', 'n');
  expect(await box.status()).toMatchObject(ended('paused', 'blocked', 4));
  expect(stdout.split('paused (blocked)')[1]).toMatch(/still fails \(ask is written\).*a task that you skipped/);

  await box.ralph('resume', 'n', '--verify', 'test -e b.txt');
  expect(await box.status()).toMatchObject(ended('completed', 'checklist'));
});
