// A person saves, stages and commits at random moments outside the agent's tool calls. The seed makes it repeatable.
import { expect, test } from 'vitest';
import { CHECK, checklist } from '../support/backlog.mjs';
import { silence } from '../support/model.mjs';
import { WINDOWS } from '../support/sandbox.mjs';
import { scored } from '../support/scored.mjs';
import { workers } from '../support/workers.mjs';

const SEED = Number(process.env.RALPH_SEED ?? 7);

function breaksOnce(agent) {
  if (agent.attempt > 1) return agent.remove('broken');
  agent.write('broken', '');
  return undefined;
}

const plan = async (count) => {
  const box = await workers(checklist('a', 'b', 'c'), { a: breaksOnce });
  box.typed = [
    'run',
    '--plan',
    'plan.md',
    '--name',
    'n',
    '--verify',
    CHECK,
    '--commit',
    '--attempts',
    '1',
    '--parallel',
    `${count}`,
  ];
  return box;
};

async function score() {
  const box = await scored([90, 95, { 'size.txt': '10', broken: '' }, 80, 70, 60, 50]);
  box.typed = [...box.arguments, '--commit', '--target', '70'];
  return box;
}

/** Each of the person's files is in the state that they left it in: on disk, in the index and in their commits. */
function personIn(box, random) {
  const files = new Map();
  const commits = [];
  /** A landing holds the index or the branch for a moment, and a person then tries again. */
  function git(...args) {
    try {
      box.git(...args);
    } catch (error) {
      if (!/lock/.test(error.message)) throw error;
      git(...args);
    }
  }
  return {
    act() {
      const name = `mine-${random(3)}.txt`;
      const file = { ...files.get(name), saved: `saved ${random(1e6)}` };
      box.write(name, file.saved);
      const deed = random(3);
      if (deed > 0) git('add', name);
      if (deed > 0) file.staged = file.saved;
      if (deed > 1) git('commit', '--message', `Mine ${commits.length}`, '--', name);
      if (deed > 1) commits.push(`Mine ${commits.length}`);
      files.set(name, file);
    },
    expectUntouched() {
      for (const [name, { saved, staged }] of files) {
        expect([name, box.read(name), box.git('ls-files', name) && box.git('show', `:${name}`)]).toEqual([
          name,
          saved,
          staged ?? '',
        ]);
      }
      expect(box.git('log', '--reverse', '--format=%s', '--', 'mine-*').split('\n').filter(Boolean)).toEqual(commits);
    },
  };
}

test.skipIf(WINDOWS).each([
  ['parking and commits', () => plan(1)],
  ['workers', () => plan(2)],
  ['a score', score],
])("under %s, with a kill, not one byte of the person's is moved or committed", async (name, make) => {
  let state = SEED + name.length;
  const random = (below) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
  const box = await make();
  const person = personIn(box, random);
  const { script } = box.model;
  const killedAt = 1 + random(2);
  const perhapsAct = () => box.asPerson(() => random(3) > 0 && person.act());
  box.model.script = async (request) => {
    if (request.index === killedAt) {
      runner.kill('SIGKILL');
      return silence();
    }
    await perhapsAct();
    const reply = await script(request);
    await perhapsAct();
    return reply;
  };
  const runner = box.startRalph(box.typed);
  await runner.done;
  await box.status();
  person.act();
  expect(await box.ralph('resume', 'n', '--max-iterations', '20')).toMatchObject({ code: 0 });
  person.expectUntouched();
  expect(
    box
      .git('status', '--porcelain')
      .split('\n')
      .filter((line) => line && !line.includes('mine-')),
  ).toEqual([]);
});
