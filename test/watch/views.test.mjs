import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { needs } from '../support/needs.mjs';
import { COMPLETE, project } from '../support/project.mjs';
import { ADDER, FIXED, TEST_FILE } from '../support/samples.mjs';
import { WINDOWS } from '../support/sandbox.mjs';
import { openTerminal } from '../support/terminal.mjs';

const NASTY = '</pre><script>window.ran = 1</script><img src="http://127.0.0.1:9/x">\x1b]0;title\x07\x1b[2J\x9b31m';

async function nastyLoop() {
  const check = `console.log(${JSON.stringify(NASTY)}); process.exitCode = require('./add.js').add(2, 3) - 5;`;
  const box = await project({ files: { ...ADDER, 'check.js': check, 'plan.md': '- [ ] a\n- [ ] b\n' } });
  await box.command('ralph-loop', `Fix ${NASTY} it --plan plan.md --verify "node check.js" --name night`);
  for (const files of [
    { 'plan.md': '- [x] a\n- [x] b\n', 'nasty.txt': NASTY },
    { ...FIXED, 'test/add.test.js': TEST_FILE.replace("test('", "test.skip('") },
    {},
  ]) {
    box.edits(files)();
    await box.stop(`Said ${NASTY}\n${COMPLETE}`);
  }
  return box;
}

async function openReport(box) {
  const file = (await box.ralph('report', 'night', '--out', '../report.html')).stdout.trim();
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH ?? needs('chromium') });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  return { page, requests, url: pathToFileURL(file).href };
}

test('the report opens with its verdict in real Chromium, keeps text as text, makes no request, and fits a phone', async () => {
  const box = await nastyLoop();
  const { page, requests, url } = await openReport(box);

  expect(await page.locator('h1, h2').allTextContents()).toEqual([
    '2 done: 2 unbroken.',
    'Tasks',
    'Evidence',
    'Guard findings',
    'Examined',
    'Timeline',
    'Iterations',
    'Prompt',
  ]);
  expect(await page.locator('figure svg').count()).toBe(0);
  for (const summary of await page.locator('details:not([open]) > summary').elementHandles()) await summary.click();
  expect(await page.locator('#iteration-1').innerText()).toMatch(
    /Said <\/pre><script>.*Output of verify.*<\/pre><script>.*Diff.*\+<\/pre><script>/s,
  );
  expect([await page.locator('script, img').count(), requests]).toEqual([0, [url]]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);

  const brightness = async (colorScheme) => {
    await page.emulateMedia({ colorScheme });
    return page.evaluate(() =>
      ['backgroundColor', 'color'].map((key) => Number(getComputedStyle(document.body)[key].match(/\d+/)[0]) > 128),
    );
  };
  expect([await brightness('light'), await brightness('dark')]).toEqual([
    [true, false],
    [false, true],
  ]);
});

test("with no plan the report goes by iteration, and renders the agent's Markdown with nothing that loads or runs", async () => {
  const box = await project();
  await box.command('ralph-loop', 'Build it --name night');
  const words = [
    '# Needs you',
    '- **bold** and `code` &#x202e;',
    '- [web](https://example.invalid/) [script](javascript:alert(1)) [file](../secret) [data](data:image/png;base64,AA)',
    '![image](http://127.0.0.1:9/x.png) <iframe src="http://127.0.0.1:9/"></iframe>',
    COMPLETE,
  ];
  await box.stop(words.join('\n\n'));
  const { page, requests, url } = await openReport(box);
  const textsOf = (selector) => page.locator(selector).allTextContents();
  expect(await textsOf('h2')).toEqual(['Evidence', 'Timeline', 'Iterations', 'Prompt']);
  expect(await textsOf('.said li :is(strong, code)')).toEqual(['bold', 'code']);
  expect((await textsOf('summary'))[0]).toMatch(/^Iteration 1\. Needs you bold and code web/);
  expect(await textsOf('.said a')).toEqual(['web', 'image']);
  expect((await textsOf('.said')).join()).not.toContain('\u202e');
  expect([await textsOf('img, iframe, h1 ~ h1, .said h1'), requests]).toEqual([[], [url]]);
});

test('no text can put an escape code into a terminal view', async () => {
  const box = await nastyLoop();
  for (const args of [['status'], ['status', '--json'], ['list', '--all'], ['log'], ['log', '--json']]) {
    const { stdout } = await box.ralph(...args);
    expect(stdout).toContain('<script>');
    expect(stdout).not.toMatch(/[^\P{Cc}\n]/u);
  }
  expect((await box.ralph('diff')).stdout).not.toMatch(/[^\P{Cc}\n]/u);
});

test("the status line is one line for the session's folder, and empty with no loop", async () => {
  const box = await project();
  const line = async () =>
    (
      await box.startRalph(['statusline'], {
        cwd: box.home,
        input: JSON.stringify({ session_id: 'session-1', workspace: { project_dir: box.folder } }),
      }).done
    ).stdout;
  expect(await line()).toBe('');
  await box.command('ralph-loop', 'Build it --name night');
  expect(await line()).toMatch(/^Ralph night: iteration 1 of 10 · \d+s\n$/);
});

test.skipIf(WINDOWS)('ralph watch shows every loop live, and its keys steer, approve, pause and cancel', async () => {
  const box = await project();
  await box.command('ralph-loop', `Ask ${NASTY} first --name asker`, { session_id: 'other' });
  await box.stop('<approval>deploy</approval>', { session_id: 'other' });
  await box.command('ralph-loop', 'Build it --name builder');
  const terminal = await openTerminal(box, [process.execPath, `${box.plugin}/dist/bin/ralph.js`, 'watch']);
  const press = async (keys, text) => {
    await terminal.press(...keys);
    await terminal.shows(text);
  };
  await terminal.shows('2 loops, 1 running');
  await box.stop('One.');
  await terminal.shows('iteration 2 of 10');
  await press(['s'], 'Guidance (Esc');
  await press(['use tabs', 'Enter'], 'Guidance on its way: use tabs');
  await press(['p'], 'is paused (user)');
  await press(['Down'], 'asks for approval: deploy');
  await press(['a', 'Enter'], 'You approved: deploy');
  await press(['c', 'y', 'Enter'], 'Cancelled');
  expect(await box.loops()).toMatchObject([
    { name: 'builder', status: 'paused' },
    { name: 'asker', status: 'cancelled', approval: null },
  ]);
  await terminal.press('q');
  await terminal.closes();
});

test('a longer night has plots', async () => {
  const box = await project({ fakeHost: true });
  box.model.script = ({ index }) => box.edits({ count: `${index}\n` }, 'More.')();
  await box.ralph('run', 'Count', '--max-iterations', '8');
  await box.ralph('report', '--out', '../report.html');
  expect(box.read('../report.html').match(/<figure>/g)).toHaveLength(2);
});
