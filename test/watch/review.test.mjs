// In the morning a person answers, sends back or drops each task, and may have heard of it through a webhook.
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { backlog, blocked, checklist } from '../support/backlog.mjs';
import { COMPLETE, project } from '../support/project.mjs';
import { openTerminal } from '../support/terminal.mjs';

const once = (reply) => (_, attempt) => attempt === 1 && reply;

test('an answer reaches its task alone, in the same night', async () => {
  const box = await backlog(checklist('a', 'b', 'c'), {
    a: (box, attempt) => attempt === 1 && blocked('Which port?')(box),
    b: (box) => void box.ralphNow('steer', 'n', '--task', '1', 'Port 80'),
  });
  expect(await box.run()).toMatchObject({ code: 0 });
  expect([box.order, box.told().map((note) => note.includes('Port 80'))]).toEqual([
    ['a', 'b', 'a', 'c'],
    [false, false, true, false],
  ]);
});

test('a request for approval parks only its task, and each is answered by name', async () => {
  const box = await backlog(checklist('a', 'b', 'c'), {
    a: once('<approval>drop the table</approval>'),
    b: once('<approval>buy a domain</approval>'),
  });
  const { stdout } = await box.run();
  expect(stdout).toMatch(/To allow it: ralph approve \w+ --task TASK/);
  expect(await box.status('n')).toMatchObject({ reason: 'approval', questions: [{ task: '1' }, { task: '2' }] });
  expect(await box.ralph('approve', 'n')).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/Task 1: drop.*Task 2: buy/s),
  });

  await box.ralph('reject', 'n', '--task', '2', 'Use a subdomain');
  await box.ralph('resume', 'n');
  expect(await box.tasks()).toEqual({ a: 'parked', b: 'done', c: 'done' });
  await box.ralph('approve', 'n');
  expect(await box.ralph('resume', 'n')).toMatchObject({ code: 0 });
  expect(box.told().slice(3)).toEqual([
    expect.stringMatching(/Rejected: buy.*subdomain/s),
    expect.stringContaining('Approved: drop'),
  ]);
});

test('guidance reopens a completed loop, in a conversation too', async () => {
  const box = await project();
  await box.command('ralph-loop', '"Work" --max-iterations 1');
  await box.stop(COMPLETE);
  await box.command('ralph-steer', 'Add a title');
  expect(JSON.stringify(await box.command('ralph-resume'))).toContain('From the person: Add a title');
});

test.skipIf(process.platform === 'win32')('ralph watch goes through the tasks with single keys', async () => {
  const box = await backlog(checklist('a', 'b'));
  await box.run('--commit');
  const terminal = await openTerminal(box, [process.execPath, join(box.plugin, 'dist/bin/ralph.js'), 'watch']);
  await terminal.shows('2 done');
  const steps = [
    ['Right', 'Task 1 (1 of 2)'],
    ['d', '+++ b/a.txt'],
    ['q', 'Unbroken'],
    ['Right', 'Task 2 (2 of 2)'],
    ['x', 'Drop task 2'],
    ['y', 'back): y'],
    ['Enter', 'Dropped task 2'],
  ];
  for (const [key, shown] of steps) {
    await terminal.press(key);
    await terminal.shows(shown);
  }
  expect(box.exists('b.txt')).toBe(false);
});

async function endpoint(status = 200) {
  const posts = [];
  const server = createServer(async (request, response) => {
    posts.push(JSON.parse(Buffer.concat(await request.toArray())));
    response.writeHead(status).end();
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => void server.close());
  return { posts, url: `http://127.0.0.1:${server.address().port}/hook/s3cr3t` };
}

test('a webhook hears of each question and each stop once, mentions nobody, and its URL is kept from the project', async () => {
  const { posts, url } = await endpoint();
  const box = await backlog(checklist('a', 'b'), { a: once('<blocked>Ask @everyone <!channel></blocked>') });
  const { stdout } = await box.run('--webhook', url);
  await box.ralph('resume', 'n');

  expect(posts).toMatchObject([
    { event: 'question', task: '1', allowed_mentions: { parse: [] } },
    { event: 'stop', status: 'paused' },
    {
      event: 'stop',
      proof: 'unbroken',
      text: expect.stringContaining('2 done'),
      content: expect.stringContaining('2 done'),
    },
  ]);
  expect(JSON.stringify(posts)).not.toMatch(/@everyone|<!channel>/);
  const search = await box.spawn('grep', ['-r', 's3cr3t', '.'], { input: '' }).done;
  expect(stdout + search.stdout).not.toContain('s3cr3t');
});

test('a webhook that fails is told of once, and ralph doctor tests it', async () => {
  const { url } = await endpoint(404);
  const box = await backlog(checklist('a', 'b'), { a: blocked('Why?') }, { env: { RALPH_WEBHOOK: url } });
  expect((await box.run()).stdout.match(/webhook could not be told: it answered with status 404/g)).toHaveLength(1);
  expect((await box.ralph('doctor')).stdout).toContain('FIX  The webhook did not take a test');
});
