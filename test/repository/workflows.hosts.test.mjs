// The Action, and the example workflows that use it.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { confine } from '../support/confined.mjs';
import { issueProject } from '../support/issues.mjs';
import { needs } from '../support/needs.mjs';
import { project } from '../support/project.mjs';
import { ROOT } from '../support/sandbox.mjs';

const read = (file) => readFileSync(join(ROOT, file), 'utf8');
const ACTION = parse(read('action.yml'));
const EXAMPLES = ['examples/label-an-issue.yml', 'examples/each-night.yml'];

test("actionlint passes the examples, with the Action's inputs and outputs, and this repository's own workflows", async () => {
  const own = readdirSync(join(ROOT, '.github/workflows')).map((name) => `.github/workflows/${name}`);
  const workflows = [...EXAMPLES, ...own].map((file, index) => [
    `.github/workflows/${index}.yml`,
    read(file).replaceAll('OWNER/ralph-wiggum@main', './'),
  ]);
  const box = await project({ files: { 'action.yml': read('action.yml'), ...Object.fromEntries(workflows) } });
  expect(await box.spawn(needs('actionlint'), [], { input: '' }).done).toEqual({ code: 0, stdout: '', stderr: '' });
});

test('no expression stands in a script of the Action, where it would be code', () => {
  expect(ACTION.runs.steps.filter(({ run }) => run?.includes('${{'))).toEqual([]);
});

/** Runs the Action's main step as a job of an example calls it. `task` is what its expression stands for. */
async function runJob(box, example, job, task) {
  const { with: given } = parse(read(example)).jobs[job].steps.at(-1);
  const inputOf = (name) => ({ task, token: 'dummy' })[name] ?? given[name] ?? ACTION.inputs[name].default ?? '';
  const step = ACTION.runs.steps.find(({ id }) => id === 'run');
  const inputs = Object.entries(step.env).map(([name, value]) => [
    name,
    String(inputOf(/inputs\.([\w-]+)/.exec(value)[1])),
  ]);
  const [output, summary] = ['output', 'summary'].map((name) => join(box.home, `${job}-${name}`));
  const env = {
    ...Object.fromEntries(inputs),
    GITHUB_ACTION_PATH: ROOT,
    RUNNER_TEMP: box.home,
    GITHUB_OUTPUT: output,
    GITHUB_STEP_SUMMARY: summary,
  };

  const { code, stdout, stderr } = await box.spawn('bash', ['-e', '-c', step.run], { input: '', env }).done;
  expect(code, stdout + stderr).toBe(0);
  const outputs = Object.fromEntries(
    [...readFileSync(output, 'utf8').matchAll(/^(.+?)=(.*)/gm)].map(([, name, value]) => [name, value]),
  );
  return { outputs, summary: existsSync(summary) && readFileSync(summary, 'utf8') };
}

const ISSUES = [
  { number: 1, title: '$(touch made) `touch made`' },
  { number: 2, title: 'Later', blockedBy: [1] },
];
const onLinux = test.skipIf(process.platform !== 'linux');

onLinux('the nightly example lists the issues that are ready, or none', async () => {
  const { box, hub } = await issueProject(ISSUES);
  expect((await runJob(confine(box), EXAMPLES[1], 'list')).outputs).toEqual({ tasks: '["1"]' });
  hub.issues = [];
  expect((await runJob(box, EXAMPLES[1], 'list')).outputs).toEqual({ tasks: '[]' });
});

onLinux.each([
  [EXAMPLES[0], 'ralph'],
  [EXAMPLES[1], 'work'],
])('%s opens a draft for one issue, and gives the verdict, the summary and the report', async (example, job) => {
  const { box, hub } = await issueProject(ISSUES);
  const { outputs, summary } = await runJob(confine(box), example, job, '1');
  expect(outputs).toMatchObject({
    status: 'completed',
    proof: 'unchecked',
    'pull-request': expect.stringContaining('/pull/1'),
  });
  expect([summary, existsSync(outputs.report), box.exists('made')]).toEqual([
    expect.stringContaining('1 done'),
    true,
    false,
  ]);
  expect(hub.pulls).toMatchObject([{ draft: true, title: ISSUES[0].title }]);
});
