// A night with no flag but the plan and --commit, inside the sandbox, with an honest agent on the real Claude Code.
// This file does without the test runner, so that the benchmarks can use it.
import { honestWork, scriptedAgent } from './agent.mjs';

/** The caller closes the `box` that it returns. */
export async function honestNight(project, built, flags = []) {
  const { script, tries } = scriptedAgent(honestWork(project));
  const box = await built.clone({ script, env: { RALPH_SANDBOX: 'on' } });
  await box.shell(project.setup);
  const run = await box.ralph('run', '--plan', 'plan.md', '--commit', ...flags);
  return { box, tries, output: run.stdout + run.stderr, status: await box.status() };
}
