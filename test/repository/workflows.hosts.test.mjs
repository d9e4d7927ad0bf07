import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { deliveryProject } from '../support/delivery.mjs';
import { needs } from '../support/needs.mjs';
import { project } from '../support/project.mjs';
import { FIXED } from '../support/samples.mjs';
import { ROOT, WINDOWS } from '../support/sandbox.mjs';

const EXAMPLE = join(ROOT, 'examples/github-actions.yml');

test("actionlint passes the example and this repository's own workflows", async () => {
  const own = readdirSync(join(ROOT, '.github/workflows')).map((name) => join(ROOT, '.github/workflows', name));
  const actionlint = (await project()).spawn(needs('actionlint'), [EXAMPLE, ...own], { input: '' });
  expect(await actionlint.done).toEqual({ code: 0, stdout: '', stderr: '' });
});

function runStep(box, job, isWanted, env) {
  const workflow = parse(readFileSync(EXAMPLE, 'utf8'));
  const script = `ralph() { node "$RALPH" "$@"; }; ${workflow.jobs[job].steps.find(isWanted).run}`;
  const own = { PLAN: workflow.env.PLAN, RALPH: join(ROOT, 'dist/bin/ralph.js'), npm_config_update_notifier: 'false' };
  return box.spawn('sh', ['-e', '-c', script], { input: '', env: { ...own, ...env } }).done;
}

test.skipIf(WINDOWS)(
  "the example's matrix holds the open tasks whose needs are done, or else its job says why not",
  async () => {
    const plan = '- [x] a\n- [ ] b (needs: 1)\n- [ ] c (needs: 2)\n- [ ] d\n- [ ] e (optional)\n';
    const box = await project({ fakeHost: true, files: { '.ralph/plan.md': plan } });
    const env = {
      RUNNER_TEMP: box.home,
      GITHUB_OUTPUT: box.path('output'),
      PATH: `${box.env.PATH}:${dirname(needs('jq'))}`,
    };
    const makeMatrix = () => runStep(box, 'plan', ({ id }) => id === 'ready', env);
    expect([await makeMatrix(), box.read('output')]).toMatchObject([{ code: 0 }, 'tasks=["2","4"]\n']);
    box.write('.ralph/plan.md', '- [x] a\n');
    expect(await makeMatrix()).toMatchObject({ code: 1, stdout: expect.stringContaining('done already') });
  },
);

test.skipIf(WINDOWS)(
  "the example's command opens a draft, and grants what an untrusted folder's settings cannot",
  async () => {
    const files = {
      '.ralph/plan.md': '- [ ] Write the docs\n- [ ] Fix add\n',
      'package.json': JSON.stringify({ scripts: { test: 'node --test', build: 'touch built' } }),
      '.claude/settings.json': JSON.stringify({ permissions: { allow: ['Bash(node *)'] } }),
    };
    const { box, hub } = await deliveryProject({ files });
    box.model.script = [
      { shell: "node -e \"require('fs').writeFileSync('trusted', '')\"" },
      { shell: 'npm run build' },
      box.edits({ ...FIXED, '.ralph/plan.md': '- [ ] Write the docs\n- [x] Fix add\n' }, 'Fixed.'),
    ];
    expect(await runStep(box, 'loop', (step) => step.env?.TASK, { TASK: '2' })).toMatchObject({ code: 0 });
    expect([box.exists('trusted'), box.exists('built'), hub.pulls]).toMatchObject([
      false,
      true,
      [{ draft: true, title: 'Fix add' }],
    ]);
  },
);
