import { chmodSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { sandbox } from '../test/support/sandbox.mjs';
import { findCommand } from '../tools/programs.mjs';
import { ensureDone, filesFor } from './endpoints.mjs';
import { interleave, row } from './measure.mjs';
import { runContestant } from './peer.mjs';

const ROUNDS = Number(process.env.ROUNDS ?? 5);
const PEER_TASKS = 12;

/** Each task takes two requests: one shell command, and a last message with a fact to remember. */
function agent(duties) {
  return ({ index }) => {
    const task = Math.floor(index / 2) + 1;
    if (index % 2 === 0) return { shell: `sh work.sh ${task} ${duties}` };
    const fact = `Endpoint ${task} is registered in src/endpoint-${task}.js, and its tests need the fixture server.`;
    return `Added endpoint ${task}.\n<learned>${fact}</learned>`;
  };
}

/** Both tools end with every task ticked and committed. ralphy-cli has the agent commit, and ticks the box itself. */
export async function peer() {
  const bytes = {};
  const contestant = (label, name, args, duties) => async () => {
    const inspect = (box) => ensureDone(box, PEER_TASKS, 2 * PEER_TASKS);
    const result = await runContestant(name, args, { files: filesFor(PEER_TASKS), script: agent(duties), inspect });
    bytes[label] = result.bytes;
    return result.ms;
  };
  const run = (...flags) => ['run', '--plan', 'plan.md', ...flags, '--', '--allowedTools', 'Bash(sh work.sh *)'];
  const ms = await interleave(ROUNDS, {
    ralphy: contestant('ralphy', 'ralphy', ['--prd', 'plan.md'], 'commit'),
    agentCommits: contestant('agentCommits', 'ralph', run(), 'tick,commit'),
    ralphCommits: contestant('ralphCommits', 'ralph', run('--commit'), 'tick'),
    sandboxed: contestant('sandboxed', 'ralph', run('--commit', '--sandbox', 'on'), 'tick'),
  });
  const time = `ralphy-cli takes ${(ms.ralphy / 1000).toFixed(1)} s`;
  const sent = `ralphy-cli sends ${(bytes.ralphy / 1e6).toFixed(2)} MB`;
  return [
    row('12 tasks / ralphy-cli, time', ms.agentCommits / ms.ralphy, 1, time),
    row('12 tasks / ralphy-cli, time with --commit', ms.ralphCommits / ms.ralphy, 1),
    row('12 tasks / ralphy-cli, time with --commit, sandboxed', ms.sandboxed / ms.ralphy),
    row('12 tasks / ralphy-cli, bytes sent', bytes.agentCommits / bytes.ralphy, 0.95, sent),
    row('12 tasks / ralphy-cli, bytes sent with --commit', bytes.ralphCommits / bytes.ralphy, 0.95),
    row('12 tasks / ralphy-cli, bytes sent, sandboxed', bytes.sandboxed / bytes.ralphy),
  ];
}

/** On a fake host that is a few lines of shell, so that nearly all of the time is Ralph's. */
export async function backlog() {
  const ms = await interleave(Math.min(ROUNDS, 3), { few: () => timePerTask(20), many: () => timePerTask(200) });
  return [row('Time per task, 200 tasks / 20', ms.many / ms.few, 1.15, `${ms.few.toFixed(0)} ms per task at 20`)];
}

/** From the first task's start to the last one's, so that start-up does not flatter the longer plan. */
async function timePerTask(count) {
  const box = await sandbox({ files: filesFor(count) });
  try {
    const events = await runPlan(box, count);
    const starts = events.filter(({ type }) => type === 'iteration_start').map(({ at }) => Date.parse(at));
    return (starts.at(-1) - starts[0]) / (count - 1);
  } finally {
    box.close();
  }
}

/** The difference between two plans, so that what a loop does only once is left out. */
export async function processes() {
  const [few, many] = [await gitProcesses(4), await gitProcesses(12)];
  return [{ ...row('Git processes for a parallel task', (many - few) / 8, 45, `${few} for 4 tasks in all`), unit: '' }];
}

/** A script that stands before git on the PATH counts each start. */
async function gitProcesses(tasks) {
  const box = await sandbox({ files: filesFor(tasks) });
  try {
    const [counter, starts] = [join(box.home, 'bin/git'), join(box.home, 'starts')];
    box.write('../bin/git', `#!/bin/sh\necho started >> '${starts}'\nexec '${findCommand('git')}' "$@"\n`);
    chmodSync(counter, 0o755);
    box.env.PATH = dirname(counter) + delimiter + box.env.PATH;
    await runPlan(box, tasks, '--parallel', '2');
    return readFileSync(starts, 'utf8').trim().split('\n').length;
  } finally {
    box.close();
  }
}

/** Returns the events. */
async function runPlan(box, tasks, ...flags) {
  box.env.RALPH_CLAUDE_PATH = join(import.meta.dirname, 'tasks-host.sh');
  const { stdout, stderr, code } = await box.ralph(
    ...['run', '--plan', 'plan.md', '--verify', 'true', '--commit', '--max-iterations', '0', '--json', ...flags],
  );
  if (code !== 0) throw new Error(`The plan of ${tasks} tasks did not complete: ${stdout.slice(-2000)}${stderr}`);
  ensureDone(box, tasks, 0);
  return stdout.trim().split('\n').map(JSON.parse);
}
