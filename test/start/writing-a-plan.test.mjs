import { expect, test } from 'vitest';
import { silence } from '../support/model.mjs';
import { ended, project } from '../support/project.mjs';
import { WINDOWS } from '../support/sandbox.mjs';

const PLAN = '# Export\n\n## Task 1: Encoder\n- [ ] quotes commas\n\n## Task 2: Button\nNeeds: 1\n- [ ] is shown\n';

test('the agent mends what Ralph cannot read, and the command that is shown runs the plan', async () => {
  const files = { '.ralph/plan.md': 'mine\n', '.claude/ralph.yaml': 'verify: [exit 1]\ncommit: true\n' };
  const box = await project({ fakeHost: true, files });
  box.model.script = [
    'Thinking it over.',
    box.edits({ '.ralph/plan-2.md': PLAN.replace('Needs: 1', 'Needs: 7') }, 'Written.'),
    box.edits({ '.ralph/plan-2.md': PLAN }, 'Mended.'),
  ];
  const { code, stdout } = await box.ralph('plan', 'Export the orders');
  expect(code).toBe(0);
  expect(box.told()).toEqual(
    [/Export the orders.*plan-2\.md/s, /There is no file/, /cannot be read.*7/].map((part) =>
      expect.stringMatching(part),
    ),
  );
  expect(stdout).toMatch(/1 +.*Encoder +1 criterion\n +2 +.*Button +1 criterion; needs 1\n/);
  expect(box.git('status', '--porcelain')).toBe('?? .ralph/plan-2.md');

  const [, ...args] = stdout.trim().split('\n').at(-1).trim().split(' ');
  const { tasks, checks } = JSON.parse((await box.ralph(...args, '--dry-run', '--json')).stdout);
  expect([tasks.map(({ needs }) => needs), checks.length]).toEqual([[[], ['1']], 1]);
});

test("any other change is put back and kept, and the person's uncommitted work stays", async () => {
  const box = await project({ fakeHost: true, files: { 'app.js': 'old\n', 'gone.js': 'here\n' } });
  box.write('app.js', 'mine\n');
  box.model.script = () => {
    box.edits({ '.ralph/export.md': PLAN, 'app.js': 'eager\n', 'new.js': 'new\n', 'gone.js': null })();
    box.git('commit', '--all', '--message', 'Eager');
    return 'Done.';
  };
  const { stdout } = await box.ralph('plan', 'Export the orders', '--name', 'export');
  expect(stdout).toContain('app.js, gone.js, new.js');
  expect([box.read('app.js'), box.read('.ralph/export.md'), box.git('log', '--format=%s')]).toEqual([
    'mine\n',
    PLAN,
    'Start',
  ]);
  expect(box.git('status', '--porcelain')).toBe(' M app.js\n?? .ralph/');
  expect((await box.ralph('diff', 'export', 'aside-1')).stdout).toContain('+eager');
});

test.skipIf(WINDOWS)('Ctrl-C puts the other files back too', async () => {
  const box = await project({ fakeHost: true, files: { 'app.js': 'old\n' } });
  box.model.script = [{ shell: 'echo eager > app.js' }, silence];
  const planning = box.startRalph(['plan', 'Export the orders', '--', '--allowedTools', 'Bash']);
  await box.untilRequests(2);
  expect(box.read('app.js')).toBe('eager\n');
  planning.kill('SIGINT');
  expect(await planning.done).toMatchObject({ code: 3, stdout: expect.stringContaining('app.js') });
  expect(box.read('app.js')).toBe('old\n');
});

test('/ralph-plan does the same in a conversation, with the real host and its own tools', async () => {
  const box = await project({ files: { 'app.js': 'old\n' } });
  const write = (file, content) => ({ tool: 'Write', input: { file_path: box.path(file), content } });
  box.model.script = [write('.ralph/plan.md', PLAN), write('eager.js', ''), 'Written.'];
  const shown = JSON.stringify(await box.type('/ralph-plan Export the orders'));
  expect(shown).toMatch(/eager\.js.*Encoder.*Button.*\/ralph \.ralph\/plan\.md/);
  expect([await box.status(), box.exists('eager.js')]).toMatchObject([ended('completed', 'verified', 1), false]);
});

test('with no idea, nothing starts', async () => {
  const box = await project({ fakeHost: true });
  expect(await box.ralph('plan')).toMatchObject({ code: 2, stderr: expect.stringContaining('no idea') });
});
