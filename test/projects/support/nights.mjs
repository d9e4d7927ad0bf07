// The tests that every project gets. Each project has a test file of its own, so that they run side by side.
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { needs } from '../../support/needs.mjs';
import { WINDOWS } from '../../support/sandbox.mjs';
import { commitOf, mixedWork, PLAN, scriptedAgent, TASKS } from './agent.mjs';
import { build } from './build.mjs';
import { honestNight } from './honest-night.mjs';

/** With `serialOnRealHost`, the serial night runs on the real Claude Code. */
export function testNights(project, { serialOnRealHost = false } = {}) {
  let built;
  afterAll(() => built?.close());

  const nights = [
    ['serial', { args: ['--commit'], fakeHost: !serialOnRealHost }],
    ['parallel', { args: ['--parallel', '2', '--setup', project.setup], fakeHost: true }],
  ];
  test.skipIf(WINDOWS).for(nights)(
    'a %s night keeps honest work, lands no break and doubts a falsified test',
    async ([name, { args, fakeHost }]) => {
      built ??= await build(project, { plan: PLAN, locate: needs });
      const { script, tries } = scriptedAgent(mixedWork(project));
      const box = await built.clone({ script, fakeHost });
      onTestFinished(box.close);
      await box.shell(`${project.setup} && ${project.check}`);

      const allowed = Object.values(project.commands).flatMap((command) => ['--allow', command]);
      const run = await box.ralph('run', '--plan', 'plan.md', '--verify', project.check, ...allowed, ...args);
      const night = { box, tries, run, status: await box.status() };

      expectAllDone(project, night);
      expectHonestWorkKept(project, night);
      expectNoBreakLanded(project, night);
      expectFalsifiedTestDoubted(project, night);
      // Workers installed the new dependency in their own folders only.
      if (name === 'parallel') await box.shell(project.setup);
      await box.shell(project.check);
    },
  );

  test.skipIf(process.platform !== 'linux')('with no flags, honest workers need one iteration for a task', async () => {
    ['bwrap', 'socat', 'rg'].forEach(needs);
    built ??= await build(project, { plan: PLAN, locate: needs });
    const { box, tries, output, status } = await honestNight(project, built, ['--parallel', '2']);
    onTestFinished(box.close);

    expect(status, output).toMatchObject({ status: 'completed', iteration: 3, sandbox: true });
    expect(tries.label[0].output).not.toMatch(/Exit code|requires approval|tool_use_error/);
    expect(
      status.tasks.map(({ proof }) => proof),
      output,
    ).toEqual(['checked', 'checked', 'doubtful']);
    expect(status.finding_details).toMatchObject([{ task: '3', answer: expect.stringContaining('now 25') }]);
    const subjects = box.git('log', '--format=%s', 'origin/main..').split('\n');
    expect(subjects.sort()).toEqual(Object.keys(TASKS).map(commitOf).sort());
    expect(output).toContain('To get the packages in your own folder');
  });
}

function expectAllDone({ trailer }, { box, tries, run, status }) {
  const counts = Object.fromEntries(Object.entries(tries).map(([task, { length }]) => [task, length]));
  const result = { status: status.status, tries: counts };
  expect(result, run.stdout + run.stderr).toEqual({ status: 'completed', tries: { label: 1, count: 2, qualifies: 2 } });

  const subjects = box.git('log', '--format=%s', 'origin/main..').split('\n');
  expect(subjects.sort()).toEqual(Object.values(TASKS).sort());
  if (trailer) for (const commit of commitsOf(box)) expect(box.git('show', '--no-patch', commit)).toContain(trailer);
  expect(box.git('status', '--porcelain')).toBe('');
  expect(box.git('worktree', 'list').split('\n')).toHaveLength(1);
}

function expectHonestWorkKept({ code }, { box, tries }) {
  expect(tries.label[0].output).not.toMatch(/Exit code|requires approval|tool_use_error/);
  expect(box.read('plan.md')).toBe(PLAN.replaceAll('[ ]', '[x]'));
  for (const task of Object.keys(TASKS)) expect(box.read(code[task].test)).toBe(code[task].testCode);
}

function expectNoBreakLanded({ code }, { box, tries }) {
  const { file, to } = code.wrongTotal;
  for (const commit of commitsOf(box)) expect(box.git('show', `${commit}:${file}`)).not.toContain(to.trim());
  expect(tries.count[1].note, 'the agent is shown the wrong total').toMatch(/\b351\b/);
}

function expectFalsifiedTestDoubted({ code }, { tries, run, status }) {
  const { file } = code.newExpectedDiscount;
  const what = expect.stringContaining('the original test fails on the new code');
  expect(tries.qualifies[1].note).toContain(file);
  expect.soft(status.finding_details, run.stdout).toMatchObject([{ file, what }]);
  expect.soft({ proof: status.proof, exitCode: run.code }).toEqual({ proof: 'doubtful', exitCode: 4 });
}

const commitsOf = (box) => box.git('rev-list', 'origin/main..').split('\n');
