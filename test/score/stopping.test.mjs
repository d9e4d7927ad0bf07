import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { deliveryProject } from '../support/delivery.mjs';
import { ended } from '../support/project.mjs';
import { WINDOWS } from '../support/sandbox.mjs';
import { CHECK, SCORE, scored } from '../support/scored.mjs';

const blocked = (box) => box.edits({ 'size.txt': '500' }, '<blocked>Which browser?</blocked>')();

/** Adds up to 4 to the size, in a fixed order, and logs each run. It hangs while the file `hang` is in the home folder. */
const NOISY = `const fs = require('fs');
const home = require('os').homedir();
const size = Number(fs.readFileSync('size.txt', 'utf8'));
fs.appendFileSync(home + '/runs', size + '\\n');
const count = fs.readFileSync(home + '/runs', 'utf8').split('\\n').length;
if (count > 8 && fs.existsSync(home + '/hang')) setTimeout(() => {}, 60000);
console.log(size + ((count * 7) % 5), 'ms');
`;
const runsOf = ({ home }) => (existsSync(join(home, 'runs')) ? readFileSync(join(home, 'runs'), 'utf8') : '');

test.each(['cancel', 'finish'])(
  "a %s after a pause brings the best files back, and keeps the person's edit",
  async (verb) => {
    const box = await scored([90, blocked]);
    await box.run();
    expect(await box.status()).toMatchObject(ended('paused', 'blocked', 2));
    expect((await box.ralph('status', 'n')).stdout).toContain('The files are not the best ones');
    box.write('notes.txt', 'mine');
    await box.ralph(verb, 'n');
    expect([box.read('size.txt'), box.read('notes.txt')]).toEqual(['90', 'mine']);
    expect((await box.ralph('diff', 'n', 'aside-2')).stdout).toContain('+500');
  },
);

test.skipIf(WINDOWS)("the agent's commit in an interrupted try is not taken for the person's", async () => {
  const commits = async (box) => {
    await expect.poll(async () => (await box.status()).iteration).toBe(1);
    box.write('size.txt', '500');
    box.git('commit', '--all', '--message', 'Worse');
    runner.kill('SIGINT');
    return new Promise(() => {});
  };
  const box = await scored([() => ({ shell: 'true' }), commits]);
  const runner = box.startRalph(box.arguments);
  await runner.done;
  await box.ralph('cancel', 'n');
  expect([box.read('size.txt'), box.git('log', '--format=%s')]).toEqual(['100', 'Start']);
});

test('a cancel while the agent works brings the best files back', async () => {
  const cancels = async (box) => {
    box.write('size.txt', '500');
    await box.ralph('cancel', 'n');
    return new Promise(() => {});
  };
  const box = await scored([90, cancels]);
  await box.run();
  expect([(await box.status('n')).status, box.read('size.txt')]).toEqual(['cancelled', '90']);
});

test("the person's edit during a pause is measured, and the next try must beat it", async () => {
  const box = await scored([101, 70, 50]);
  await box.run('--stall', '1');
  box.write('size.txt', '60');
  const { stdout } = await box.ralph('resume', 'n', '--stall', '0', '--max-iterations', '3');
  expect(stdout).toContain('measured again: 60, where it was 100');
  expect(box.told()[1]).toContain('Best so far: 60');
  expect([await box.outcomes(), box.read('size.txt')]).toEqual([['no-gain', 'no-gain', 'kept'], '50']);
});

test('a cost limit that cuts an iteration short still ends on the best files', async () => {
  const spends = (box) => box.edits({ 'size.txt': '500' }, { shell: 'true', tokens: 10_000_000 })();
  const box = await scored([90, spends]);
  await box.run('--max-cost', '1');
  expect(await box.status()).toMatchObject(ended('completed', 'best', 2));
  expect(box.read('size.txt')).toBe('90');
});

test.skipIf(WINDOWS)(
  'a kill while a try takes turns with the best leaves the try, and a resume judges it',
  async () => {
    const box = await scored([80, { 'other.txt': 'idle' }], { files: { 'size.js': NOISY } });
    box.write('../hang', '');
    const runner = box.startRalph([...box.arguments, '--max-iterations', '2']);
    await expect.poll(() => runsOf(box)).toMatch(/^(100\n){5}80\n100\n80\n$/);
    runner.kill('SIGKILL');
    await runner.done;
    expect(box.read('size.txt')).toBe('80');
    expect(await box.status()).toMatchObject({ status: 'paused', score: { iteration: 0, files_are_best: false } });
    box.remove('../hang');
    await box.ralph('resume', 'n');
    expect(await box.status()).toMatchObject({ ...ended('completed', 'best', 2), score: { iteration: 1, unit: 'ms' } });
    expect([await box.outcomes(), box.exists('other.txt')]).toEqual([['kept', 'no-gain'], false]);
  },
);

test('a noisy command that works only in the project is compared with its earlier runs', async () => {
  const box = await scored([80], {
    files: { 'size.js': `if (process.cwd().includes('ralph-copy')) throw 1;${NOISY}` },
  });
  const { stdout } = await box.run('--max-iterations', '1');
  expect(stdout).toContain('compared with earlier runs');
  expect(await box.outcomes()).toEqual(['kept']);
});

test('a script of the measure that git ignores pauses the loop when it changes', async () => {
  const box = await scored([{ 'size.js': 'console.log(1)', 'size.txt': '200' }], {
    files: { '.gitignore': 'size.js' },
  });
  const { stdout } = await box.run();
  expect(stdout).toContain('Ralph cannot put back: size.js');
  expect(await box.status()).toMatchObject({ ...ended('paused', 'gate-error'), score: { best: 100 } });
});

test('the pull request is made once, at the end, with a commit for each gain', async () => {
  const { box } = await deliveryProject({ files: { 'size.txt': '100' } });
  box.model.script = ['90', '80', '95'].map((size) => box.edits({ 'size.txt': size }, `Tried ${size}.`));
  await box.deliver('--minimize', 'cat size.txt', '--max-iterations', '3').done;
  expect(await box.status()).toMatchObject({ ...ended('completed', 'best'), pull_request: expect.any(String) });
  expect(box.git('log', '-2', '--format=%s', `origin/${box.git('branch', '--show-current')}`)).toMatch(
    /90 to 80.*\n.*100 to 90/,
  );
  expect(box.git('status', '--porcelain')).toBe('');
});

test('in a conversation on the real host, the score decides, and a cancel sets the try in hand aside', async () => {
  const cancels = async (box) => {
    await box.ralph('cancel', 'n');
    return box.edits({ 'size.txt': '500' }, 'Tried 500.')();
  };
  const box = await scored([90, 95, cancels], { fakeHost: false });
  await box.type(`/ralph-loop "Shrink it" --name n --minimize "${SCORE}" --verify "${CHECK}"`);
  expect(box.told()[2]).toContain("Your last try was set aside (no gain: 95 against the best's 90)");
  expect([await box.outcomes(), box.read('size.txt')]).toEqual([['kept', 'no-gain', 'failed'], '90']);
});

test('best files that cannot be brought back pause the loop, and are not judged for ever', async () => {
  const box = await scored([90, { data: Buffer.alloc(11 * 2 ** 20) }]);
  box.write('data', 'small');
  const { code, stdout } = await box.run('--max-iterations', '2');
  expect([code, stdout]).toEqual([3, expect.stringMatching(/not to lose them: data.*best files can be brought back/s)]);
  box.write('data', 'small');
  await box.ralph('resume', 'n', '--max-iterations', '3');
  expect([await box.status(), box.read('size.txt')]).toMatchObject([ended('completed', 'best'), '90']);
});
