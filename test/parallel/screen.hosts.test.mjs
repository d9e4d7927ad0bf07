import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checklist } from '../support/backlog.mjs';
import { silence } from '../support/model.mjs';
import { WINDOWS } from '../support/sandbox.mjs';
import { openTerminal } from '../support/terminal.mjs';
import { workers } from '../support/workers.mjs';

test.skipIf(WINDOWS)('the terminal and ralph watch each show one line per worker', async () => {
  const box = await workers(checklist('a', 'b'), { a: silence });
  const ralph = [process.execPath, join(box.plugin, 'dist/bin/ralph.js')];
  const terminal = await openTerminal(box, [...ralph, ...box.arguments(2)]);
  await terminal.shows('landing passed');
  const workerLines = async () => (await terminal.screen()).match(/^Worker \d.*/gm);
  await expect.poll(workerLines).toEqual(['Worker 1 · task 1: a · working', 'Worker 2 · waiting for a task']);

  const { overviewScreen } = await import('../../dist/ui/watch.js');
  const { readLoop } = await import('../../dist/store/read.js');
  const loop = readLoop({ id: (await box.status()).id, folder: box.folder });
  const watched = overviewScreen({ loops: [loop], selected: loop, folder: box.folder });
  expect(watched).toContain('Worker 1 · task 1: a · working\nWorker 2 · waiting for a task');
});
