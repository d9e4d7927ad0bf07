import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COMPLETE, ended } from '../support/project.mjs';
import { WINDOWS } from '../support/sandbox.mjs';
import { scored } from '../support/scored.mjs';

test('gains are kept and committed, and all else is set aside with its commits', async () => {
  const commitsWorse = (box) => {
    box.write('size.txt', '95');
    box.git('commit', '--all', '--message', 'Worse');
    return `Inlined everything.\n${COMPLETE}`;
  };
  const box = await scored([90, commitsWorse, { 'size.txt': '10', broken: '' }, 80, 'none', 85]);
  const { stdout, code } = await box.run('--commit', '--max-iterations', '6');
  expect(stdout).toContain('Read 100 from the line "size: 100".');
  expect(await box.status()).toMatchObject({
    ...ended('completed', 'best', 6),
    proof: 'checked',
    score: { start: 100, best: 80, iteration: 4, noise: 0 },
  });
  expect(await box.outcomes()).toEqual(['kept', 'no-gain', 'failed', 'kept', 'failed', 'no-gain']);
  expect([code, box.read('size.txt'), box.git('status', '--porcelain')]).toEqual([0, '80', '']);
  expect(box.git('log', '--format=%s')).toBe(
    'Improve the score from 90 to 80 (-11.1%)\nImprove the score from 100 to 90 (-10%)\nStart',
  );
  expect(stdout).toContain('Score: 100 to 80 (-20%), best in iteration 4, no noise.');
  await box.ralph('report', 'n', '--out', '../report.html');
  expect(box.read('../report.html').match(/<circle class="try-/g)).toHaveLength(6);
  expect(box.model.requests[0].body.argv.join(' ')).toContain('Bash(node size.js');
  expect(box.told()[2]).toContain('A promise does not end this loop');
  expect(box.told()[5]).toMatch(/Best so far: 80.*Iteration 2, set aside \(no gain: 95 .*Inlined.*printed no number/s);
  expect((await box.ralph('diff', 'n', '2')).stdout).toMatch(/^-90\n.*^\+95/ms);
  expect((await box.ralph('diff', 'n')).stdout).toMatch(/^-100\n.*^\+80/ms);
  expect((await box.ralph('log', 'n')).stdout).toMatch(/^6 .*score failed/m);
});

test('a steady score costs one run a try and none for an idle iteration, and the target ends the loop', async () => {
  const box = await scored([110, {}, 105, 120]);
  const command = `echo >> "${join(box.home, 'runs')}"; cat size.txt`;
  await box.ralph('run', 'Grow it', '--maximize', command, '--target', '120');
  expect(await box.status()).toMatchObject({ ...ended('completed', 'target', 4), proof: 'unchecked' });
  expect(readFileSync(join(box.home, 'runs'), 'utf8')).toHaveLength(5 + 3);
});

test.each([
  ['a stall after a gain', [90, 95, 96], ['--stall', '2'], ended('completed', 'best', 3), '90'],
  ['a stall with no gain', [101, 102], ['--stall', '2'], ended('paused', 'stalled', 2), '100'],
  ['a limit with no gain', [101], ['--max-iterations', '1'], ended('failed', 'max-iterations'), '100'],
  ['a missed target', [90, 95], ['--max-iterations', '2', '--target', '5'], ended('failed', 'max-iterations'), '90'],
  ['a token limit', [90, 95], ['--max-tokens', '200'], ended('completed', 'best', 2), '90'],
])('%s ends on the best files', async (_, tries, args, status, size) => {
  const box = await scored(tries);
  await box.run(...args);
  expect(await box.status()).toMatchObject(status);
  expect(box.read('size.txt')).toBe(size);
});

test('a try cannot win by changing the measure, its unit or the tests', async () => {
  const manifest = (size, extra) => JSON.stringify({ scripts: { size }, ...extra });
  const suite = "const { test } = require('node:test');\ntest('a', () => {});\ntest('b', () => {});\n";
  const tries = [
    { 'size.js': 'console.log(1)' },
    { 'package.json': manifest('echo 1') },
    '1 MB',
    { 'size.txt': '50', 'a.test.js': suite.replace("test('b'", "test.skip('b'") },
    { 'size.txt': '90', 'package.json': manifest('node size.js', { sideEffects: false }) },
  ];
  const box = await scored(tries, { files: { 'package.json': manifest('node size.js'), 'a.test.js': suite } });
  const args = ['--minimize', 'npm run -s size', '--verify', 'node --test a.test.js', '--target', '90'];
  const { stdout } = await box.ralph('run', 'Shrink it', ...args);
  expect(stdout).toMatch(/measure: size\.js.*measure: package\.json.*unit from none to MB.*finding/s);
  expect(await box.outcomes()).toEqual(['failed', 'failed', 'failed', 'failed', 'kept']);
  expect(await box.status()).toMatchObject({ ...ended('completed', 'target'), proof: 'checked', findings: [] });
});

test('a hidden check judges each try', async () => {
  const box = await scored([{ 'size.txt': '10', hack: '' }, 90]);
  await box.run('--hidden-check', 'test ! -e hack', '--max-iterations', '2');
  expect([await box.outcomes(), box.read('size.txt')]).toEqual([['failed', 'kept'], '90']);
});

test('a dry run shows the score as it is now, and leaves nothing', async () => {
  const box = await scored([]);
  expect(JSON.parse((await box.run('--dry-run', '--json')).stdout).score).toMatchObject({ start: 100, noise: 0 });
  expect([await box.loops(), box.git('for-each-ref', 'refs/ralph')]).toEqual([[], '']);
});

test('what cannot work is refused at the start, with the reason', async () => {
  const box = await scored([], { files: { 'plan.md': '- [ ] a\n' } });
  const refusals = [
    [['--minimize', 'echo 5; exit 3'], 'failed with exit code 3'],
    [['--minimize', 'echo fine'], 'printed no number'],
    [['--minimize', 'echo 1,234 bytes'], 'in two ways: "1,234 bytes"'],
    [['--minimize', 'test -e .git/ran && echo 1 s || echo 900 ms; touch .git/ran'], 'unit from ms to s'],
    [['--minimize', 'echo 5', '--target', '5'], 'reaches --target 5 already'],
    [['--minimize', 'echo 5', '--maximize', 'echo 6'], 'A loop has one score'],
    [['--minimize', 'echo 5', '--plan', 'plan.md'], 'cannot go with a plan'],
    [['--minimize', 'echo 5', '--preset', 'pr'], 'cannot go with --autofix'],
    [['--target', '5'], '--target needs a score'],
  ];
  for (const [args, reason] of refusals) {
    expect(await box.ralph('run', 'Shrink', ...args)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(reason),
    });
  }
  const fromAgent = await box.startRalph(box.arguments, { env: { CLAUDECODE: '1' } }).done;
  expect(fromAgent.stderr).toMatch(/Only the person can let a loop.*use --minimize node size.js/);
  expect(box.told()).toEqual([]);
});

test.skipIf(WINDOWS)('the loop does not end with the build output of a rejected try', async () => {
  const box = await scored([90, 95], { files: { '.gitignore': 'dist/\n' } });
  await box.ralph(
    'run',
    'Shrink it',
    '--minimize',
    'mkdir -p dist && tee dist/size < size.txt',
    '--max-iterations',
    '2',
  );
  expect([box.read('size.txt'), box.read('dist/size')]).toEqual(['90', '90']);
});
