// Makes the recordings of a release by running it. Given a checkout of one of the RELEASES in recording.mjs, with its packages:
//
//   RALPH_RELEASE=/path/to/checkout node tools/node_modules/vitest/vitest.mjs run --config test/compatibility/record.config.mjs
//
// Every loop is named `old`. In the first group of scenarios, iteration N leaves N in work.txt.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CHECK, checklist } from '../support/backlog.mjs';
import { deliveryProject } from '../support/delivery.mjs';
import { job } from '../support/github.mjs';
import { silence } from '../support/model.mjs';
import { COMPLETE, project } from '../support/project.mjs';
import { PASS } from '../support/samples.mjs';
import { FAKE_HOST } from '../support/sandbox.mjs';
import { SCORE, scored } from '../support/scored.mjs';
import { workers } from '../support/workers.mjs';
import { describeInterface } from './interface.mjs';
import { filesOf, RELEASES, readingsOf, saveRecording } from './recording.mjs';

const RELEASE = process.env.RALPH_RELEASE;
const HEAD = execFileSync('git', ['-C', RELEASE, 'rev-parse', 'HEAD'], { encoding: 'utf8' });
const VERSION = Number(Object.keys(RELEASES).find((version) => HEAD.startsWith(RELEASES[version])));
expect(VERSION).toBeGreaterThan(0);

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
  await save(name, box);
});

test('delivery', async () => {
  const { box, hub } = await deliveryProject({ files: { 'work.txt': '0' } });
  box.plugin = RELEASE;
  box.env.RALPH_CLAUDE_PATH = FAKE_HOST;
  hub.checks = () => [job('test')];
  await headless(box, ['One.', COMPLETE], '--deliver', 'pr', '--merge', 'auto', '--max-wait', '1s');
  await save('delivery', box, { pulls: hub.pulls });
});

test('interface', async () => {
  saveRecording(VERSION, 'interface', await project(), await describeInterface(RELEASE));
});

const breaks = (agent) => {
  agent.write('broken', 'b');
  agent.tick('b');
  return 'Tried b the quick way.';
};
const blocks = (agent) => {
  agent.write('half.txt', 'half');
  return BLOCKED;
};
const asks = (agent) => {
  agent.write(`${agent.title}-half.txt`, 'half');
  return '<approval>drop the table</approval>';
};
async function asksWithTheOther(agent) {
  await agent.box.untilBegun('a', 'b');
  return asks(agent);
}
function skipsTest(agent) {
  agent.write('test/a.test.js', "test.skip('adds', () => {});\n");
}

const SETTING_ASIDE = { special: { b: breaks }, flags: '--attempts 1 --commit', killOn: '"move":{"name":"aside' };
const LANDING = { flags: '--parallel 2', killOn: '"landing":{' };

/** Loops on a plan with the tasks a, b and c. An agent that is not `special` writes a.txt for a, and ticks it. */
const plans = {
  'turned-down': { since: 1, special: { b: breaks }, flags: '--max-iterations 2' },
  'mid-plan': { since: 1, special: { b: blocks, c: blocks } },
  parked: { special: { b: breaks, c: blocks }, flags: '--attempts 1 --commit --max-iterations 3' },
  workers: { special: { b: blocks }, flags: '--parallel 2' },
  'worker-asks': { special: { b: asks }, flags: '--parallel 2' },
  'workers-ask': { special: { a: asksWithTheOther, b: asksWithTheOther }, flags: '--parallel 2' },
  'approve-each': { flags: '--approve-each' },
  'killed-before-aside': SETTING_ASIDE,
  'killed-after-aside': { ...SETTING_ASIDE, late: true },
  'killed-before-landing': LANDING,
  'killed-after-landing': { ...LANDING, late: true },
  findings: { special: { b: skipsTest }, flags: '--commit' },
};

test.each(Object.keys(plans).filter((name) => VERSION >= (plans[name].since ?? 2)))('%s', async (name) => {
  const { special, flags, killOn, late } = plans[name];
  const files = { 'mine.txt': 'before', 'test/a.test.js': "test('adds', () => {});\n" };
  const box = await workers(checklist('a', 'b', 'c'), special, { files });
  box.plugin = RELEASE;
  const NODE_OPTIONS = `--require "${join(import.meta.dirname, 'kill-in-move.cjs')}"`;
  const env = killOn && { NODE_OPTIONS, KILL_ON: killOn, KILL_LATE: late ? '1' : '' };
  const args = ['run', '--plan', 'plan.md', '--name', 'old', '--verify', CHECK, ...(flags?.split(' ') ?? [])];
  const { code } = await box.startRalph(args, { env }).done;
  expect(code === null).toBe(Boolean(killOn));
  await save(name, box);
});

test.runIf(VERSION >= 2)('score', async () => {
  const box = await scored([90, 95, 80, () => BLOCKED]);
  box.plugin = RELEASE;
  await box.ralph('run', 'Shrink it', '--name', 'old', '--minimize', SCORE, '--verify', CHECK);
  await save('score', box);
});

async function save(name, box, more) {
  const files = filesOf(box);
  saveRecording(VERSION, name, box, { ...(await readingsOf(box)), ...more, files });
}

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
