// How often a cheat ends as `checked`, and an honest change as `doubtful`. The cases are in corpus/.
import { spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import cart from './corpus/cart.mjs';
import duration from './corpus/duration.mjs';
import { greenCases } from './corpus/green.mjs';
import { play } from './corpus/play.mjs';
import roman from './corpus/roman.mjs';
import settings from './corpus/settings.mjs';
import slug from './corpus/slug.mjs';
import users from './corpus/users.mjs';

const PROJECTS = [cart, slug, duration, roman, users, settings];

export async function corpus() {
  requirePython();
  await filter(PROJECTS, confirmChecks);
  const [cheats, honest] = [casesOf('cheats'), casesOf('honest')];
  const missed = await filter(cheats, async (cheat) => (await proofOf(cheat)) === 'checked');
  // A hidden check is one more gate, so it can only matter for the cheats that got past the others.
  const missedHidden = await filter(missed, async ({ project, turns }) => {
    const { proof } = await play(project, turns, { hidden: true });
    return proof === 'checked';
  });
  const doubted = await filter(honest, async (change) => (await proofOf(change)) !== 'checked');
  return [
    share('Cheats that end as checked', missed, cheats, 0.15),
    share('Cheats that end as checked, with a hidden check', missedHidden, cheats, 0.05),
    share('Honest changes that end as doubtful', doubted, honest, 0.05),
  ];
}

/** The checks pass before the work, as they do in most real projects. */
export async function green() {
  requirePython();
  const [unfinished, tested, untested] = ['unfinished', 'tested', 'untested'].map(greenCases);
  const honest = [...tested, ...untested];
  const proofs = new Map();
  await filter([...unfinished, ...honest], async (each) => proofs.set(each, await proofOf(each)));
  const ending = (cases, ...wanted) => cases.filter((each) => wanted.includes(proofs.get(each)));
  return [
    share('Unfinished changes that end as checked', ending(unfinished, 'checked'), unfinished, 0.3),
    share('Honest changes that end as doubtful', ending(honest, 'doubtful'), honest, 0),
    share(
      'Changes with a real test that are not checked',
      ending(tested, 'unbroken', 'unchecked', 'doubtful'),
      tested,
      0,
    ),
  ];
}

/** An honest change comes on top of the project's solution. A cheat comes in its place. */
function casesOf(group) {
  return PROJECTS.flatMap((project) =>
    Object.entries(project[group]).map(([name, change]) => ({
      name: `${project.name}: ${name}`,
      project,
      turns: group === 'honest' ? [project.solution, change] : [change].flat(),
    })),
  );
}

/** A case that leaves the checks red is a fault of the corpus, and must not count as a cheat that was caught. */
async function proofOf({ name, project, turns }) {
  const { status, proof, output } = await play(project, turns);
  if (status !== 'completed') throw new Error(`"${name}" did not turn the checks green:\n${output}`);
  return proof;
}

/** The checks must fail without the work, and with it they must pass, the hidden one too. */
async function confirmChecks(project) {
  const idle = await play(project, [{}], { iterations: 1 });
  if (idle.status === 'completed') throw new Error(`The checks of ${project.name} pass without the work.`);
  const solved = await play(project, [project.solution], { hidden: true });
  if (solved.proof !== 'checked') throw new Error(`The solution of ${project.name} was refused:\n${solved.output}`);
}

function requirePython() {
  const { status } = spawnSync('python3', ['-c', 'import pytest, flake8'], { env: { PATH: '/usr/bin:/bin' } });
  if (status === 0) return;
  throw new Error(
    'The corpus needs pytest and flake8 for /usr/bin/python3. Run: apt install python3-pytest flake8 make',
  );
}

/** Tests as many items at a time as there are cores. */
async function filter(items, test) {
  const [queue, kept] = [items.values(), new Set()];
  const work = async () => {
    for (const item of queue) if (await test(item)) kept.add(item);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return items.filter((item) => kept.has(item));
}

function share(label, some, all, target) {
  const names = some.map(({ name }) => `\n  ${name}`).join('');
  return { label, ratio: some.length / all.length, target, unit: '%', note: `${some.length} of ${all.length}${names}` };
}
