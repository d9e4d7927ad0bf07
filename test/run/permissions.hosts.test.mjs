// What a headless agent is offered and allowed.
import { expect, test } from 'vitest';
import { COMPLETE, ended, project } from '../support/project.mjs';

const PLAN_MODE = JSON.stringify({ permissions: { defaultMode: 'plan' } });

test('the same denial in productive iterations goes on, and the note says what is allowed', async () => {
  const box = await project({ fakeHost: true });
  const turn = (count) => [{ shell: 'node -e 0' }, box.edits({ count: String(count) }, 'Next.')];
  box.model.script = [...[1, 2, 3, 4].flatMap(turn), COMPLETE];
  await box.ralph('run', 'Build it', '--verify', 'node -v', '--', '--allowedTools', 'Bash(make *)');
  expect(await box.status()).toMatchObject(ended('completed', 'promise', 5));
  expect(box.told()[0]).not.toContain('denied');
  expect(box.told()[2]).toMatch(/The host denied Bash \(node\).*edit files.*- node -v \*\n- Bash\(make \*\)/s);
});

test('plan mode by argument is said at the start', async () => {
  const box = await project({ fakeHost: true, script: [COMPLETE] });
  const { stdout } = await box.ralph('run', 'Build it', '--', '--permission-mode=plan');
  expect(stdout).toMatch(/Warning: in plan mode the agent cannot change a file.*Ralph iteration 1/s);
});

test('plan mode in the settings is said at the start, and the agent can edit all the same', async () => {
  const box = await project({ files: { '.claude/settings.json': PLAN_MODE } });
  box.model.script = [{ tool: 'Write', input: { file_path: box.path('a.txt'), content: 'a' } }, COMPLETE];
  const { stdout } = await box.ralph('run', 'Build it');
  expect(stdout).toMatch(/settings\.json asks for plan mode.*Ralph iteration 1/s);
  expect(box.read('a.txt')).toBe('a');
});

test.each([
  ['claude', ['ScheduleWakeup', 'Workflow'], ['--allowedTools', 'Bash(ls *),Workflow'], ['Workflow']],
  ['codex', ['goals'], ['--enable', 'goals'], ['goals']],
])(
  "%s is not offered tools that it cannot use, unless the person's arguments name them",
  async (host, tools, args, named) => {
    const box = await project({ script: [COMPLETE] });
    await box.ralph('run', 'Build it', '--host', host);
    await box.ralph('run', 'Build it', '--host', host, '--', ...args);
    expect(box.model.requests.map((request) => request.tools.filter((tool) => tools.includes(tool)))).toEqual([
      [],
      named,
    ]);
  },
);

test('the PowerShell tool may run the checks, and nothing more', async () => {
  const powerShell = (command) => ({ tool: 'PowerShell', input: { command } });
  const script = [powerShell('node check.js'), powerShell('make other'), 'One.', COMPLETE];
  const box = await project({ script, files: { 'check.js': '' }, env: { CLAUDE_CODE_USE_POWERSHELL_TOOL: '1' } });
  await box.ralph('run', 'Build it', '--verify', 'node check.js');
  expect(box.told()[3]).toContain('The host denied PowerShell (make), and nobody');
});
