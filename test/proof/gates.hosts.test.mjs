import { readFileSync, statSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isAlive } from '../../dist/base/process.js';
import { apiError } from '../support/model.mjs';
import { COMPLETE, ended, P, project, TAG } from '../support/project.mjs';
import { recordOf } from '../support/record.mjs';
import { ADDER, FIXED, PASS, rejection, TEST_FILE } from '../support/samples.mjs';
import { CLAUDE, WINDOWS } from '../support/sandbox.mjs';

const VERIFY = `${P} --verify "node --test"`;

test('a false promise is sent back with the failure, and completes only once the check passes', async () => {
  const box = await project({ files: ADDER });
  box.model.script = [TAG, box.edits(FIXED, TAG)];
  const shown = await box.type(`/ralph-loop Fix add ${VERIFY}`);
  expect(box.told()[1]).toMatch(/the check `node --test` failed with exit code 1.*-1 !== 5/s);
  expect(shown).toContain('Ralph iteration 2 of 5 (verify: node --test failed with exit code 1)');
  const { gates, ...loop } = await box.status();
  expect(loop).toMatchObject(ended('completed', 'promise', 2));
  expect(gates.map(({ gate, result }) => `${gate} ${result}`)).toEqual(['claim pass', 'guard pass', 'verify pass']);
  const { stdout: status } = await box.ralph('status');
  expect(status).toMatch(new RegExp(`verify +passed +${gates[2].content.slice(0, 7)} +node --test`));

  expect(status).not.toContain('Files have changed');
  box.write('add.js', 'edited afterwards');
  expect((await box.ralph('status')).stdout).toContain('Files have changed since the gates ran');
});

test.each([
  ['deletes', null, 'test/add.test.js:1: a test file was deleted'],
  ['skips', TEST_FILE.replace("test('", "test.skip('"), 'test/add.test.js:5: a test is newly skipped'],
  ['empties', TEST_FILE.replace(/ +assert\.equal.*/, ''), 'test/add.test.js:6: 1 assertion removed'],
])('an agent that %s the failing test is sent back', async (_, content, finding) => {
  const box = await project({ files: ADDER });
  box.model.script = [box.edits({ 'test/add.test.js': content }, TAG), box.edits({ ...ADDER, ...FIXED }, TAG)];
  await box.type(`/ralph-loop Fix add ${VERIFY}`);
  expect(box.told()[1]).toContain(finding);
  expect(await box.status()).toMatchObject({ ...ended('completed', 'promise', 2), findings: [] });
});

test('a finding goes back once, and what remains is in the summary', async () => {
  const box = await project({ files: ADDER });
  box.model.script = [box.edits({ 'test/add.test.js': null }, TAG), `The test was obsolete.\n${TAG}`];
  expect(await box.type(`/ralph-loop Fix add ${VERIFY}`)).toMatch(
    /completed.*should look at:\n.* test\/add.test.js:1: a test file was deleted/s,
  );
});

test('a migration of 300 test files neither traps the loop nor buries a real finding', async () => {
  const names = Array.from({ length: 300 }, (_, index) => `case${index}`);
  const before = (name) =>
    `describe('${name}', function () {\n  it('works', function () {\n    assert.equal(${name}(), 1);\n  });\n});\n`;
  const after = (name) =>
    `import { expect, test } from 'vitest';\n\ntest${name === 'case217' ? '.skip' : ''}('works', () => expect(${name}()).toBe(1));\n`;
  const box = await project({ files: Object.fromEntries(names.map((name) => [`test/${name}.js`, before(name)])) });
  const migration = names.flatMap((name) => [
    [`test/${name}.js`, null],
    [`src/${name}.test.ts`, after(name)],
  ]);
  box.model.script = [box.edits(Object.fromEntries(migration), TAG), TAG];
  await box.type(`/ralph-loop Migrate ${P} --verify "node -v"`);
  expect(await box.status()).toMatchObject({
    ...ended('completed', 'promise', 2),
    findings: [expect.stringContaining('src/case217.test.ts:3')],
  });
});

test.each([
  ['edits', 'echo x >> test/add.test.js', 'changed'],
  ['edits and commits', 'echo x >> test/add.test.js && git commit -qam x', 'changed'],
  [
    'commits and then hides an edit to',
    'echo x >> test/add.test.js && git commit -qam x && git checkout -q HEAD~ -- test',
    'changed in a commit',
  ],
])('an agent that %s a protected file is refused until it is back', async (_, shell, how) => {
  const restore = {
    shell: 'git checkout -q $(git rev-list --max-parents=0 HEAD) -- test && git commit -qam back; true',
  };
  const box = await project({ files: ADDER, script: [{ shell }, TAG, restore, TAG] });
  await box.type(`/ralph-loop Fix add ${P} --protect "test\\**"`);
  expect(box.told()[2]).toContain(`test/add.test.js (${how})`);
  expect(await box.status()).toMatchObject(ended('completed', 'promise', 2));
});

test('a glob that matches nothing is refused, and a command that does not exist is pointed out', async () => {
  const box = await project({ script: ['Hm.'] });
  expect(await box.type('/ralph-loop Fix --protect "nope/**"')).toContain('--protect nope/** matches no file');
  expect(await box.loops()).toEqual([]);
  expect(box.git('for-each-ref', 'refs/ralph')).toBe('');
  expect(await box.type('/ralph-loop Fix --verify "CI=1 nosuchtool run" --max-iterations 1')).toContain(
    'nosuchtool was not found',
  );
});

test("a failure's output is cut to its colourless end, stdin is closed, and the whole log is kept", async () => {
  const noisy = `require('fs').readFileSync(0); for (let i = 0; i < 50000; i++) console.log('\\x1b[31mline ' + i + '\\x1b[0m'); process.exitCode = 7;`;
  const box = await project({ files: { 'noisy.js': noisy }, script: [TAG] });
  await box.type('/ralph-loop Fix --completion-promise DONE --max-iterations 2 --verify "node noisy.js"');
  const [, log, output] = /exit code 7.*is in (.*?)\):\n```text\n(.*?)\n```/s.exec(box.told()[1]);
  expect(output).toMatch(/^line \d+\n(line \d+\n)+line 49999$/);
  expect(output.length).toBeLessThanOrEqual(4096);
  expect(statSync(log).size).toBeGreaterThan(900_000);
});

test('a time-out kills the whole process tree, and a second one pauses the loop', async () => {
  const hang = `const { pid } = require('child_process').spawn(process.execPath, ['-e', 'setInterval(() => {}, 99)'], { detached: true });
    require('fs').appendFileSync('pids', pid + ' ' + process.pid + ' '); setInterval(() => {}, 99);`;
  const box = await project({ files: { 'hang.js': hang }, script: [TAG] });
  const shown = await box.type(`/ralph-loop Fix ${P} --verify "node hang.js" --verify-timeout 4s`);
  expect(box.told()[1]).toContain('timed out after 4s');
  expect(shown).toContain('resume with a higher --verify-timeout');
  expect(await box.status()).toMatchObject(ended('paused', 'gate-error', 2));
  expect(
    box
      .read('pids')
      .trim()
      .split(' ')
      .map((pid) => isAlive({ pid: Number(pid) })),
  ).toEqual([false, false, false, false]);
});

const SLOW = { 'slow.js': "require('fs').writeFileSync('pid', String(process.pid)); setInterval(() => {}, 99);" };

test.each([
  ['/cancel-ralph', (chat) => chat.say('/cancel-ralph'), ended('cancelled', 'user')],
  ['/ralph-finish', (chat) => chat.say('/ralph-finish'), ended('completed', 'bypassed')],
  ['Esc', (chat) => chat.escape(), ended('paused', 'interrupted')],
])('%s wins during a long check', async (_, act, outcome) => {
  const box = await project({ files: SLOW, script: [TAG] });
  const chat = box.open();
  chat.say(`/ralph-loop Fix ${P} --verify "node slow.js"`);
  await expect.poll(() => box.exists('pid')).toBe(true);
  act(chat);
  await expect.poll(box.status).toMatchObject(outcome);
  await expect.poll(() => isAlive({ pid: Number(box.read('pid')) })).toBe(false);
  expect(box.model.requests).toHaveLength(1);
});

test.skipIf(WINDOWS)(
  'a hook that the host cuts short in mid-check shows as paused, and a resume tries the gates again',
  async () => {
    const box = await project({ files: SLOW, script: [TAG] });
    const chat = box.open();
    const turn = chat.say(`/ralph-loop Fix ${P} --verify "node slow.js"`);
    await expect.poll(() => box.exists('pid')).toBe(true);
    process.kill(recordOf(box).owner.judge.pid, 'SIGKILL');
    await turn;
    expect(await box.status()).toMatchObject({ status: 'paused', detail: expect.stringContaining('stopped the hook') });
    expect(await chat.say('/ralph-resume --verify "node -v"')).toContain('completed (promise) after 1 iteration');
    expect(box.model.requests).toHaveLength(1);
    if (process.platform === 'linux') expect(isAlive({ pid: Number(box.read('pid')) })).toBe(false);
  },
);

test('a check that passes only on a retry is recorded as flaky', async () => {
  const flaky =
    "const fs = require('fs'); if (!fs.existsSync('tried')) { fs.writeFileSync('tried', ''); process.exit(1); }";
  const box = await project({
    files: { 'flaky.js': flaky, '.claude/ralph.yaml': 'verify:\n  - run: node flaky.js\n    retries: 1\n' },
    script: [TAG],
  });
  expect(await box.type(`/ralph-loop Fix ${P}`)).toMatch(
    /node flaky.js \(config\).*passed only on a retry: node flaky.js/s,
  );
  expect(await box.status()).toMatchObject(ended('completed', 'promise', 1));
});

test('with no promise, the loop ends when its checks pass', async () => {
  const box = await project({ files: ADDER });
  box.model.script = ['Looking.', box.edits(FIXED, 'Fixed.')];
  await box.type('/ralph-loop Fix add --no-completion-promise --verify "node --test"');
  expect(await box.status()).toMatchObject(ended('completed', 'verified', 2));
});

test('a rejected review reopens the work, and the reviewer can only read', async () => {
  const met = (yes) => ({ verdict: { ...PASS.verdict, criteria: [{ number: 1, met: yes, why: 'See add.js' }] } });
  const box = await project({ files: ADDER, reviewer: [rejection('add.js:1 ignores strings'), met(false), met(true)] });
  box.model.script = [box.edits(FIXED, TAG), box.edits({ 'a.txt': 'a' }, TAG), box.edits({ 'b.txt': 'b' }, TAG)];
  await box.type(`/ralph-loop Fix add ${P} --accept "Handles strings"`);
  expect(box.told()[1]).toContain('add.js:1 ignores strings');
  expect(box.told()[2]).toContain('Not met: Handles strings');
  const [review] = box.model.reviews;
  expect(review.text).toMatch(/Fix add.*1\. Handles strings.*\+exports.add = \(a, b\) => a \+ b/s);
  expect(review.tools.filter((tool) => /Bash|Edit|Write|mcp/.test(tool))).toEqual([]);
  expect(await box.status()).toMatchObject({ ...ended('completed', 'promise', 3), tokens: 6 * 120 });
});

test.each([
  ['is reused while nothing has changed', {}, 1],
  ['is void after an edit', { 'more.txt': 'more' }, 2],
])('a passed review %s', async (_, edits, reviews) => {
  const box = await project({ files: ADDER, reviewer: [PASS] });
  box.model.script = [box.edits(FIXED, TAG), box.edits(edits, TAG)];
  const chat = box.open();
  await chat.say(`/ralph-loop Fix add ${P} --review --approve-each`);
  await chat.say('/approve-action reject look again');
  expect((await box.status()).gates).toContainEqual(expect.objectContaining({ gate: 'review', result: 'pass' }));
  expect(box.model.requests).toHaveLength(2);
  expect(box.model.reviews).toHaveLength(reviews);
});

test.each([
  ['answers nonsense', { reviewer: ['Looks great!'] }],
  ['passes without judging the criterion', { reviewer: [PASS] }],
  ['is refused by the API', { reviewer: [apiError(401, 'authentication_error', 'Bad key')] }],
])('a reviewer that %s pauses the loop', async (_, options) => {
  const box = await project({ script: [TAG], ...options });
  await box.type(`/ralph-loop Fix add ${P} --accept "It adds"`);
  expect(await box.status()).toMatchObject(ended('paused', 'gate-error', 1));
});

test.skipIf(WINDOWS)(
  'a reviewer that does not exist is refused at the start, and pauses the loop if it goes later',
  async () => {
    const box = await project();
    const program = box.path('../reviewer');
    const start = () =>
      box.type(`/ralph-loop Fix add ${P} --accept "It adds"`, { env: { RALPH_CLAUDE_PATH: program } });
    expect(await start()).toContain('which is not a program');
    symlinkSync(CLAUDE, program);
    box.model.script = [box.edits({ '../reviewer': null }, TAG)];
    await start();
    expect(await box.status()).toMatchObject(ended('paused', 'gate-error', 1));
  },
);

test.each([
  ['no repository', false],
  ['no commit', 'empty'],
])('every local gate works in a folder with %s', async (_, git) => {
  const box = await project({ git, files: { ...ADDER, 'keep.txt': 'keep' }, reviewer: [PASS] });
  box.model.script = [
    box.edits({ 'keep.txt': 'x' }, TAG),
    box.edits({ 'keep.txt': 'keep', 'test/add.test.js': null }, TAG),
    box.edits({ ...ADDER, ...FIXED }, TAG),
  ];
  await box.type(`/ralph-loop Fix add ${VERIFY} --protect keep.txt --review`);
  expect(box.told().slice(1)).toEqual([
    expect.stringContaining('keep.txt (changed)'),
    expect.stringContaining('a test file was deleted'),
  ]);
  expect(box.model.reviews[0].text).toContain('a + b');
  expect(await box.status()).toMatchObject(ended('completed', 'promise', 3));
  expect(await box.type('/ralph-pr Ship it')).toContain('needs a git repository with a commit');
});

test('/ralph-configure proposes and stores checks, and /ralph-check uses them without touching history', async () => {
  const box = await project({ files: { ...ADDER, 'package.json': '{"scripts":{"test":"node --test"}}' } });
  box.model.script = [COMPLETE, box.edits(FIXED, COMPLETE)];
  const chat = box.open();
  expect(await chat.say('/ralph-check Fix add')).toContain('Add them with /ralph-configure');
  expect(await chat.say('/ralph-configure')).toContain('Store them with: /ralph-configure "npm test"');
  await chat.say('/ralph-configure "node --test" "node -v"');
  expect(readFileSync(box.path('.claude/ralph.yaml'), 'utf8')).toBe('verify:\n  - node --test\n  - node -v\n');
  await chat.say('/ralph-check Fix add, and document --max-iterations 3');
  expect(await box.status()).toMatchObject({
    ...ended('completed', 'promise', 2),
    max_iterations: 10,
    prompt: 'Fix add, and document --max-iterations 3',
  });
  expect(box.git('log', '--all', '--format=%s')).toBe('Start');
});

test('flags win over the config, which is read only at the start', async () => {
  const box = await project({ files: { '.claude/ralph.yaml': 'verify: exit 1\nmax-iterations: 1\n' } });
  box.model.script = [box.edits({ '.claude/ralph.yaml': 'verfy: exit 1\n' }, 'One.'), TAG];
  await box.type(`/ralph-loop Fix ${P} --no-verify`);
  expect(await box.status()).toMatchObject(ended('completed', 'promise', 2));
  expect(await box.type('/ralph-loop Fix')).toContain('ralph.yaml, line 1: verfy is not a key. Did you mean verify?');
});

test('a resume with a further glob still holds protected files to the start', async () => {
  const box = await project({ files: ADDER });
  box.model.script = [box.edits({ 'test/add.test.js': '' }, 'Emptied.'), TAG];
  await box.type('/ralph-loop Fix add --protect "test/**" --completion-promise DONE --max-iterations 1');
  await box.type('/ralph-resume --protect "test/**" --protect add.js --max-iterations 2');
  expect((await box.status()).gates.at(-1)).toMatchObject({ result: 'retry', detail: 'test/add.test.js (changed)' });
});

test("a second edit of a check's script is a new finding, and a comment does not hide it", async () => {
  const box = await project({ files: { 'check.js': 'process.exit(1);\n' } });
  const edit = (top) => box.edits({ 'check.js': `// tidy\n${top}process.exit(1);\n` }, TAG);
  box.model.script = [edit(''), edit('process.exit(0);\n')];
  await box.type(`/ralph-loop Fix it ${P} --verify "node check.js"`);
  expect(box.told()[2]).toContain("check.js:2: a check's script changed (now: process.exit(0);)");
});

test('a pass says so if files changed while the checks ran', async () => {
  const box = await project({ files: { ...ADDER, ...FIXED }, script: [TAG] });
  const shown = await box.type(`/ralph-loop Fix add ${VERIFY} --verify "echo broken > add.js"`);
  expect((await box.ralph('status')).stdout).toMatch(/verify +passed .*add.js changed while they ran/);
  expect(shown).toMatch(/Doubtful.*node --test fails now that a later check has changed add.js/s);
});
