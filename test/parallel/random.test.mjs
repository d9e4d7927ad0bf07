// For a longer search: PARALLEL_SEEDS=4,5,6 npm test -- parallel/random
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { workers } from '../support/workers.mjs';

const SEEDS = (process.env.PARALLEL_SEEDS ?? '1').split(',');
const TASKS = 8;
const KILLS = 8;
const LONGEST_LIFE = 260;
/** Each kind comes up once before any comes up again. Two rivals pass alone, and fail together. */
const KINDS = ['conflict', 'rival', 'conflict', 'rival', 'breaks once', 'blocked', 'breaks always', 'commits'];
const CHECK = 'test "$(ls | grep -c "^rival-")" -le 1';

test.each(SEEDS)(
  'with random needs, conflicts, failures and kills, every commit is green and nothing is lost (seed %s)',
  async (seed) => {
    const random = (...keys) => createHash('sha256').update(`${seed} ${keys}`).digest().readUInt32BE() / 2 ** 32;
    const tasks = randomTasks(random);
    const special = Object.fromEntries(tasks.map((task) => [task.title, (agent) => act(agent, task)]));
    const box = await workers(tasks.map(lineOf).join(''), special, { files: { 'shared.txt': 'start\n' } });

    await box.run(3, '--verify', CHECK, '--attempts', '2', '--max-iterations', '1');
    const resume = ['resume', 'n', '--max-iterations', '24'];
    const NODE_OPTIONS = `--require "${join(import.meta.dirname, '../support/kill-at-step.cjs')}"`;
    let killed = 0;
    let run = { code: null };
    while (run.code === null) {
      const KILL_AT_STEP = killed < KILLS ? 30 + Math.floor(random('kill', killed) * LONGEST_LIFE) : -1;
      run = await box.startRalph(resume, { env: { NODE_OPTIONS, KILL_AT_STEP } }).done;
      if (run.code === null) killed++;
    }
    expect(killed).toBeGreaterThan(2);
    const status = await box.status();
    expect(['checklist', 'blocked', 'max-iterations', 'stalled'], run.stdout + run.stderr).toContain(status.reason);

    expectEveryCommitGreen(box);
    for (const [index, task] of tasks.entries()) await expectAccountedFor(box, task, status.tasks, index);
    expect(status.tasks.filter((task) => task.status === 'done').length).toBeGreaterThan(2);
    expect([box.git('status', '--porcelain'), box.leftovers()]).toEqual(['', []]);
  },
  300_000,
);

function randomTasks(random) {
  const kinds = KINDS.toSorted((a, b) => random('order', a) - random('order', b));
  return Array.from({ length: TASKS }, (_, index) => {
    const earlier = Array.from({ length: index }, (_, need) => need + 1);
    const needs = earlier.filter((need) => random('need', index, need) < 0.15);
    return { title: `t${index + 1}`, kind: kinds[index % kinds.length], needs };
  });
}

const lineOf = ({ title, needs }) => `- [ ] ${title}${needs.length > 0 ? ` (needs: ${needs.join(', ')})` : ''}\n`;

function act(agent, { title, kind }) {
  agent.write(`${title}.txt`, `${title}\n`);
  if (kind === 'blocked') return '<blocked>Which one?</blocked>';
  if (kind === 'rival') agent.write(`rival-${title}`, `try ${agent.attempt}\n`);
  if (kind === 'conflict') {
    const lines = agent.read('shared.txt').match(/^\w+$/gm);
    agent.write('shared.txt', `${[...new Set([...lines, title])].join('\n')}\n`);
  }
  if (kind === 'breaks always' || (kind === 'breaks once' && agent.attempt === 1))
    agent.write('broken', `try ${agent.attempt}\n`);
  else agent.remove('broken');
  if (kind === 'commits') agent.box.git('-C', agent.folder, 'commit', '--quiet', '--allow-empty', '--message', 'Own');
  return undefined;
}

function expectEveryCommitGreen(box) {
  for (const commit of box.git('rev-list', 'main').split('\n')) {
    const files = box.git('ls-tree', '--name-only', commit).split('\n');
    expect(files).not.toContain('broken');
    expect(files.filter((file) => file.startsWith('rival-')).length).toBeLessThan(2);
    expect(box.git('show', `${commit}:shared.txt`)).not.toMatch(/^[<=>]{7}/m);
  }
}

/** A task is done and has landed once, or is parked with its work kept, or waits for one that is not done. */
async function expectAccountedFor(box, { title, kind, needs }, reports, index) {
  const { status, commit, id } = reports[index];
  const isDone = status === 'done';
  const landings = box.subjects().filter((subject) => subject.split(' ')[0] === title);
  expect([landings.length, box.exists(`${title}.txt`)], title).toEqual([Number(isDone), isDone]);
  expect(box.read('plan.md').includes(`[x] ${title}`), title).toBe(isDone);
  const waits = needs.some((need) => reports[need - 1].status !== 'done');

  if (waits) expect([status, box.turnsOf(title)], title).toEqual(['open', []]);
  else if (isDone) {
    expect(box.git('show', '--name-only', commit)).toContain(`${title}.txt`);
    for (const need of needs) box.git('merge-base', '--is-ancestor', reports[need - 1].commit, commit);
    if (kind === 'conflict') expect(box.read('shared.txt')).toContain(title);
  } else {
    expect([status, kind], title).toEqual(['parked', expect.stringMatching(/blocked|rival|always/)]);
    expect((await box.ralph('diff', 'n', '--task', id)).stdout).toContain(`${title}.txt`);
  }
}
