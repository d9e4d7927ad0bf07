// Tasks side by side on the real Claude Code. The scripted model sleeps, so one round is steady enough.
import { setTimeout as sleep } from 'node:timers/promises';
import { ensureDone, filesFor } from './endpoints.mjs';
import { row } from './measure.mjs';
import { runContestant } from './peer.mjs';

const TASKS = 16;
const WORKERS = 4;
const TASK_MS = Number(process.env.TASK_MS ?? 10_000);

/**
 * The chain from 12 to 16 stands last, so taking the tasks in the plan's order is too slow. No schedule is shorter than
 * that chain, and the other eleven tasks fit beside it.
 */
const NEEDS = { 5: [1, 2], 6: [3], 9: [5, 6], 11: [7], 13: [12], 14: [13], 15: [14], 16: [15] };
const IDEAL_MS = 5 * TASK_MS;

export async function parallel() {
  const independent = filesFor(TASKS);
  const dependent = { ...independent, 'plan.md': withNeeds(independent['plan.md']) };
  const four = await ralph(WORKERS, independent);
  const peer = await ralphy(independent);
  const chained = await ralph(WORKERS, dependent);
  const one = await ralph(1, independent);
  return [
    row('16 tasks, 4 workers / 1', four / one, 0.3, `${seconds(four)} and ${seconds(one)}`),
    row(
      '16 tasks with needs, 4 workers / the ideal',
      chained / IDEAL_MS,
      1.2,
      `${seconds(chained)} and ${seconds(IDEAL_MS)}`,
    ),
    row('16 tasks, 4 workers / ralphy-cli --parallel', four / peer, 1, `ralphy-cli takes ${seconds(peer)}`),
  ];
}

async function ralph(workers, files) {
  const flags = ['--parallel', `${workers}`, '--commit', '--verify', 'true'];
  const args = ['run', '--plan', 'plan.md', ...flags, '--', '--allowedTools', 'Bash(sh work.sh *)'];
  return (await runContestant('ralph', args, { files, script: agent('tick'), inspect })).ms;
}

/** ralphy-cli takes a Markdown plan one task at a time even with --parallel, so it gets the tasks as one group in YAML. */
async function ralphy(files) {
  const titles = files['plan.md'].match(/Add endpoint.*/g);
  const yaml = ['tasks:', ...titles.map((title) => `  - { title: ${title}, completed: false, parallel_group: 1 }`)];
  const args = ['--yaml', 'tasks.yaml', '--parallel', '--max-parallel', `${WORKERS}`];
  const options = {
    files: { ...files, 'tasks.yaml': yaml.join('\n') },
    script: agent('commit'),
    inspect: ensureMerged,
  };
  return (await runContestant('ralphy', args, options)).ms;
}

function ensureMerged(box) {
  const merged = box.git('ls-tree', '--name-only', 'main', 'src/').match(/endpoint-/g)?.length;
  if (merged !== TASKS) throw new Error(`ralphy-cli merged ${merged} of ${TASKS} tasks.`);
}

/** It thinks, runs one shell command, and ends. */
function agent(duties) {
  return async ({ body }) => {
    const conversation = JSON.stringify(body.messages);
    const [, task] = /(?:Current task \(.*?\)|TASK): Add endpoint (\d+)/.exec(conversation);
    if (conversation.includes('"tool_result"')) return `Added endpoint ${task}.`;
    await sleep(TASK_MS);
    return { shell: `sh work.sh ${task} ${duties}` };
  };
}

function inspect(box) {
  ensureDone(box, TASKS, 2 * TASKS);
}

function withNeeds(plan) {
  return plan.replace(/endpoint (\d+) .*/g, (line, task) =>
    NEEDS[task] ? `${line} (needs: ${NEEDS[task].join(', ')})` : line,
  );
}

const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;
