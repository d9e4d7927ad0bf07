// How many iterations an honest agent needs for a task on each real project, with no flag but the plan and --commit.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { PLAN, TASKS } from '../test/projects/support/agent.mjs';
import { build } from '../test/projects/support/build.mjs';
import { honestNight } from '../test/projects/support/honest-night.mjs';
import { locateProgram } from '../tools/programs.mjs';

const PROJECTS = join(import.meta.dirname, '../test/projects/projects');

export async function nights() {
  const results = [];
  for (const file of readdirSync(PROJECTS)) {
    const [[name, project]] = Object.entries(await import(join(PROJECTS, file)));
    const built = await build(project, { plan: PLAN, locate: locateProgram });
    try {
      for (const flags of [[], ['--parallel', '2']]) results.push(await measure(name, project, built, flags));
    } finally {
      built.close();
    }
  }
  return results;
}

async function measure(name, project, built, flags) {
  const { box, output, status } = await honestNight(project, built, flags);
  box.close();
  const isSmooth = status?.status === 'completed' && !output.includes('Refused:');
  const ratio = isSmooth ? status.iteration / Object.keys(TASKS).length : Infinity;
  return {
    label: `Iterations for a task: ${[name, ...flags].join(' ')}`,
    ratio,
    target: 1,
    note: isSmooth ? '' : `\n${output}`,
  };
}
