// A project with a plan, and scripted agents that each do their task in the worktree that they were started in.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'vitest';
import { CHECK } from './backlog.mjs';
import { project } from './project.mjs';
import { beginToolCall } from './tool-call.mjs';

/**
 * By default a task writes `TITLE.txt` and ticks its box. `special` maps a title to a function that gets the agent, and
 * returns the reply, or nothing for the default.
 */
export async function workers(plan, special = {}, { files, planFile = 'plan.md', ...options } = {}) {
  const box = await project({ fakeHost: true, files: { [planFile]: plan, ...files }, ...options });
  box.turns = [];
  box.turnsOf = (title) => box.turns.filter((turn) => turn.title === title);
  box.model.script = async ({ latest, body }) => {
    const title = /^Current task \(.*?\): (?:\w+: )?(\w+)/m.exec(latest)?.[1];
    const agent = { ...agentIn(body.cwd, planFile), title, note: latest, argv: body.argv, box };
    box.turns.push(agent);
    agent.attempt = box.turnsOf(title).length;
    const reply = await special[title]?.(agent);
    if (reply) return reply;
    agent.write(`${title}.txt`, `${title}\n`);
    agent.tick(title);
    return `Did ${title}.`;
  };

  box.arguments = (count, ...args) => [
    'run',
    '--plan',
    planFile,
    '--name',
    'n',
    '--verify',
    CHECK,
    '--parallel',
    `${count}`,
    ...args,
  ];
  box.run = (...args) => box.ralph(...box.arguments(...args));
  box.tasks = async () => Object.fromEntries((await box.status()).tasks.map(({ title, status }) => [title, status]));
  box.subjects = () => box.git('log', '--format=%s').split('\n').reverse();
  box.untilBegun = async (...titles) => {
    await expect.poll(() => titles.every((title) => box.turnsOf(title).length > 0)).toBe(true);
  };
  box.untilLanded = async (title) => {
    await expect.poll(() => box.subjects().map((subject) => subject.split(' ')[0])).toContain(title);
  };
  /** The worktrees, folders and branches besides the person's own. */
  box.leftovers = () => [
    ...box.git('worktree', 'list').split('\n').slice(1),
    ...readdirSync(box.home).filter((name) => name.includes('-ralph-')),
    ...box
      .git('branch', '--format=%(refname:short)')
      .split('\n')
      .filter((name) => name !== 'main'),
  ];
  return box;
}

function agentIn(folder, planFile) {
  const read = (file) => readFileSync(join(folder, file), 'utf8');
  const write = (file, text) => {
    beginToolCall(folder);
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  };
  return {
    folder,
    read,
    write,
    exists: (file) => existsSync(join(folder, file)),
    remove(file) {
      beginToolCall(folder);
      rmSync(join(folder, file), { force: true });
    },
    tick: (title, after = '') =>
      write(planFile, read(planFile).replace(new RegExp(`\\[ \\]( .*\\b${title}\\b.*)`), `[x]$1${after}`)),
  };
}
