// Makes the recordings in 1.0.0/ by running that release. Given a checkout of commit ff5f5a4 with its packages:
//
//   RALPH_RELEASE=/path/to/checkout node tools/node_modules/vitest/vitest.mjs run --config test/compatibility/record.config.mjs
//
// In each scenario the loop is named `old`, and iteration N leaves N in work.txt.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { deliveryProject } from '../support/delivery.mjs';
import { job } from '../support/github.mjs';
import { silence } from '../support/model.mjs';
import { COMPLETE, project } from '../support/project.mjs';
import { PASS } from '../support/samples.mjs';
import { FAKE_HOST } from '../support/sandbox.mjs';
import { describeInterface } from './interface.mjs';
import { filesOf, readingsOf, saveRecording } from './recording.mjs';

const RELEASE = process.env.RALPH_RELEASE;
expect(execFileSync('git', ['-C', RELEASE, 'rev-parse', 'HEAD'], { encoding: 'utf8' })).toMatch(/^ff5f5a4/);

const FILES = {
  'work.txt': '0',
  'keep.txt': 'protected',
  'check.js': "process.exitCode = require('fs').existsSync('broken') ? 1 : 0;\n",
  '.claude/ralph.yaml': 'verify:\n  - run: node check.js\n    retries: 1\nprotect: [keep.txt]\nmax_iterations: 30\n',
};
const BLOCKED = '<blocked>no key</blocked>';
const PLAN = '# Export\n\n## Encoder\n- [ ] quotes\n\n## Button\n- [ ] appears\n- [ ] downloads\n';

const scenarios = {
  async running(box) {
    await box.command('ralph-loop', 'Build it --name old --completion-promise DONE');
    await inConversation(box, ['One.', 'Two.']);
    await box.ralph('steer', 'old', 'Mind the gap');
  },
  async paused(box) {
    await headless(box, ['First words.', BLOCKED], '--context', 'keep', '--', '--model', 'sonnet');
    box.write(box.stateFile(), box.read(box.stateFile()).replace('\nactive:', '\n# My comment\nmine: 1\nactive:'));
  },
  async killed(box) {
    box.model.script = [works(1, 'One.'), works(2, 'Two.'), { shell: 'ls' }, silence];
    const runner = box.startRalph(['run', 'Build it', '--name', 'old']);
    await box.untilRequests(4);
    runner.kill('SIGKILL');
    process.kill(box.model.requests[3].body.pid, 'SIGKILL');
  },
  async completed(box) {
    await headless(box, ['One.', COMPLETE], '--review');
    box.write('work.txt', 'mine');
    await box.ralph('rewind', 'old', '2');
  },
  failed: (box) => headless(box, ['One.', 'Two.'], '--max-iterations', '2'),
  async plan(box) {
    box.write('plan.md', PLAN);
    await box.command('ralph', 'plan.md --name old');
    box.write('plan.md', PLAN.replace('[ ] quotes', '[x] quotes'));
    await inConversation(box, ['One.', 'Two.']);
  },
  async approval(box) {
    await box.command('ralph-loop', 'Build it --name old');
    await inConversation(box, ['One.', '<approval>drop the table</approval>']);
  },
  worktree: (box) => headless(box, ['One.', BLOCKED], '--worktree'),
  'no-git': (box) => headless(box, ['One.', BLOCKED]),
  async cleaned(box) {
    await headless(box, ['One.', BLOCKED]);
    box.git('clean', '-fdx');
  },
};

test.each(Object.keys(scenarios))('%s', async (name) => {
  const box = await project({ files: FILES, reviewer: [PASS], git: name !== 'no-git', fakeHost: true });
  box.plugin = RELEASE;
  await scenarios[name](box);
  const files = filesOf(box);
  saveRecording(name, box, { ...(await readingsOf(box)), files });
});

test('delivery', async () => {
  const { box, hub } = await deliveryProject({ files: { 'work.txt': '0' } });
  box.plugin = RELEASE;
  box.env.RALPH_CLAUDE_PATH = FAKE_HOST;
  hub.checks = () => [job('test')];
  await headless(box, ['One.', COMPLETE], '--deliver', 'pr', '--merge', 'auto', '--max-wait', '1s');
  const files = filesOf(box);
  saveRecording('delivery', box, { ...(await readingsOf(box)), pulls: hub.pulls, files });
});

test('interface', async () => {
  saveRecording('interface', await project(), await describeInterface(RELEASE));
});

function works(iteration, reply) {
  return ({ body }) => {
    writeFileSync(join(body.cwd, 'work.txt'), String(iteration));
    return reply;
  };
}

function headless(box, replies, ...args) {
  box.model.script = replies.map((reply, index) => works(index + 1, reply));
  return box.ralph('run', 'Build it', '--name', 'old', ...args);
}

async function inConversation(box, replies) {
  for (const [index, reply] of replies.entries()) {
    box.write('work.txt', String(index + 1));
    await box.stop(reply);
  }
}
