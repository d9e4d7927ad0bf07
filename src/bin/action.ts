// The step of action.yml that runs Ralph. Each input becomes one argument, and none meets a shell.

import { spawnSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../base/install.js';
import { quoted } from '../base/text.js';

const { env } = process;
const RALPH = join(ROOT, 'dist/bin/ralph.js');

const read = (...args: string[]): string =>
  spawnSync(process.execPath, [RALPH, ...args], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
    maxBuffer: 2 ** 28,
  }).stdout;

function setOutputs(outputs: Record<string, string | null>): void {
  const lines = Object.entries(outputs).map(([name, value]) => `${name}=${value ?? ''}\n`);
  appendFileSync(env.GITHUB_OUTPUT as string, lines.join(''));
}

function argumentsOfRun(): string[] {
  const named = ['issues', 'plan', 'task', 'host', 'deliver'].flatMap((name) => {
    const value = env[`INPUT_${name.toUpperCase()}`];
    return value ? `--${name}=${value}` : [];
  });
  const more = (env.INPUT_ARGUMENTS ?? '').split('\n').map((line) => line.trim());
  return ['run', '--sandbox=on', '--commit', ...named, ...more.filter(Boolean)];
}

function listTasks(): number {
  const [run = '', ...args] = argumentsOfRun();
  const report = read(run, '--dry-run', '--json', '--no-verify', ...args);
  if (!report) return 2;
  const { problems, tasks } = JSON.parse(report) as { problems: string[]; tasks: { id: string; ready: boolean }[] };
  setOutputs({ tasks: JSON.stringify(tasks.filter(({ ready }) => ready).map(({ id }) => id)) });
  const faults = problems.filter((problem) => !/is done already|has no open issue/.test(problem));
  for (const problem of problems) console.error(problem);
  return faults.length > 0 ? 2 : 0;
}

function runLoop(): number {
  const { status: code } = spawnSync(process.execPath, [RALPH, ...argumentsOfRun()], {
    stdio: ['ignore', 'inherit', 'inherit'],
  });
  // The start was refused, so there is no loop to tell of.
  if (code === 2) return code;

  const { id, status, proof, pull_request } = JSON.parse(read('status', '--json'));
  const report = join(env.RUNNER_TEMP as string, `ralph-${id}.html`);
  read('report', id, '--out', report);
  appendFileSync(
    env.GITHUB_STEP_SUMMARY as string,
    `## Ralph\n\n${quoted(read('status', id).replace(/\nSettings:.*/s, ''))}\n`,
  );
  // The machine is thrown away, and an unfinished loop has pushed nothing.
  const bundle = join(env.RUNNER_TEMP as string, `ralph-${id}.bundle`);
  if (!pull_request) spawnSync('git', ['bundle', 'create', bundle, 'HEAD', '--not', '--remotes']);
  setOutputs({ id, status, proof, 'pull-request': pull_request, report });
  return code ?? 1;
}

// A fresh checkout has nobody to commit as.
if (spawnSync('git', ['config', 'user.email']).status !== 0) {
  spawnSync('git', ['config', 'user.name', 'github-actions[bot]']);
  spawnSync('git', ['config', 'user.email', '41898282+github-actions[bot]@users.noreply.github.com']);
}

// The runner takes a line of output that begins with `::` for a command, and the output holds issues' and the agent's words.
const token = crypto.randomUUID();
console.log(`::stop-commands::${token}`);
try {
  process.exitCode = env.INPUT_LIST_ONLY === 'true' ? listTasks() : runLoop();
} finally {
  console.log(`::${token}::`);
}
