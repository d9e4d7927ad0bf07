// Work that has findings ships only once the person has cleared them.
import { expect, test } from 'vitest';
import { backlog, checklist } from '../support/backlog.mjs';
import { COMPLETE, project } from '../support/project.mjs';
import { ADDER, TEST_FILE } from '../support/samples.mjs';

const BENT = TEST_FILE.replace('5)', '-1)');
const bend = { tool: 'Write', input: { file_path: 'test/add.test.js', content: BENT } };

async function runBent(...flags) {
  const box = await project({ fakeHost: true, files: ADDER, script: [bend, COMPLETE] });
  const { code } = await box.ralph('run', 'Fix add', '--verify', 'node --test', '--worktree', ...flags);
  return { box, code, id: (await box.status()).id };
}

test.each([
  ['completed', [], 4],
  ['failed', ['--max-iterations', '1'], 1],
])('a %s loop with findings lands only after an approval', async (_, flags, exitCode) => {
  const { box, code, id } = await runBent(...flags);
  expect(code).toBe(exitCode);
  expect((await box.ralph('log', id, '--follow')).code).toBe(exitCode);
  expect(await box.ralph('land', id)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`ralph approve ${id}`),
  });
  expect(box.read('test/add.test.js')).toBe(TEST_FILE);

  expect((await box.ralph('approve', id)).stdout).toContain('You cleared the findings');
  expect(await box.ralph('land', id)).toMatchObject({ code: 0 });
  expect(box.read('test/add.test.js')).toBe(BENT);
});

test('a promise in the plan ends the loop, and its open tasks are a finding', async () => {
  const box = await backlog(checklist('a', 'b'), {
    a: (box) => box.edits({ 'plan.md': `${checklist('a', 'b')}\n${COMPLETE}\n` }, 'Done.')(),
  });
  expect(await box.run()).toMatchObject({ code: 4 });
  expect(await box.status('n')).toMatchObject({
    proof: 'doubtful',
    findings: [expect.stringContaining('2 tasks open')],
  });
});
