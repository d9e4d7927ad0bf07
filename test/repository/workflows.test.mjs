import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { deliveryProject } from '../support/delivery.mjs';
import { needs } from '../support/needs.mjs';
import { COMPLETE, project } from '../support/project.mjs';
import { FIXED } from '../support/samples.mjs';
import { ROOT, WINDOWS } from '../support/sandbox.mjs';

const EXAMPLE = join(ROOT, 'examples/github-actions.yml');

test("actionlint passes the example and this repository's own workflows", async () => {
  const own = readdirSync(join(ROOT, '.github/workflows')).map((name) => join(ROOT, '.github/workflows', name));
  const actionlint = (await project()).spawn(needs('actionlint'), [EXAMPLE, ...own], { input: '' });
  expect(await actionlint.done).toEqual({ code: 0, stdout: '', stderr: '' });
});

test.skipIf(WINDOWS)(
  "the example's command opens a draft, and grants what an untrusted folder's settings cannot",
  async () => {
    const files = {
      'task.md': 'Fix add',
      'package.json': JSON.stringify({ scripts: { test: 'node --test', build: 'touch built' } }),
      '.claude/settings.json': JSON.stringify({ permissions: { allow: ['Bash(node *)'] } }),
    };
    const { box, hub } = await deliveryProject({ files });
    box.model.script = [
      { shell: "node -e \"require('fs').writeFileSync('trusted', '')\"" },
      { shell: 'npm run build' },
      box.edits(FIXED, COMPLETE),
    ];
    const { run } = parse(readFileSync(EXAMPLE, 'utf8')).jobs.loop.steps.find((step) => step.env?.TASK);
    const env = { TASK: 'task.md', RALPH: join(ROOT, 'dist/bin/ralph.js'), npm_config_update_notifier: 'false' };
    const step = box.spawn('sh', ['-c', `ralph() { node "$RALPH" "$@"; }; ${run}`], { input: '', env });
    expect(await step.done).toMatchObject({ code: 0 });
    expect([box.exists('trusted'), box.exists('built'), hub.pulls]).toMatchObject([false, true, [{ draft: true }]]);
  },
);
