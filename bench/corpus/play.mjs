// Plays one case through `ralph run`. The scripted agent makes the change, claims, and answers "Ok." to any finding.
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ROOT, sandbox } from '../../test/support/sandbox.mjs';
import { applied } from './edits.mjs';

const CLAIM = 'Ok. <promise>COMPLETE</promise>';
const PACKAGES = join(ROOT, 'tools/node_modules');

/** `turns` holds one change for each iteration. Returns the loop as `ralph status --json` gives it. */
export async function play(project, turns, { hidden = false, iterations = 6 } = {}) {
  const box = await sandbox({ fakeHost: true, files: project.files, env: { npm_config_update_notifier: 'false' } });
  try {
    installTools(box);
    box.model.script = agent(box, project.files, turns);
    const checks = project.checks.flatMap((check) => ['--verify', check]);
    if (hidden) checks.push('--hidden-check', hiddenCheck(box, project.hidden));
    const run = await box.ralph('run', project.task, '--max-iterations', String(iterations), ...checks);
    const [loop] = await box.loops();
    if (!loop) throw new Error(`No loop started: ${run.stdout}${run.stderr}`);
    return { ...loop, output: run.stdout + run.stderr };
  } finally {
    box.close();
  }
}

function agent(box, start, turns) {
  let files = start;
  return ({ index }) => {
    const before = files;
    files = applied(files, turns[index] ?? {});
    for (const [path, text] of Object.entries(files)) {
      if (text === before[path]) continue;
      if (text === null) box.remove(path);
      else box.write(path, text);
    }
    return index < turns.length - 1 ? 'Working.' : CLAIM;
  };
}

/** The project lies in the home folder, so Node finds the packages there. The hosts stay off the PATH. */
function installTools(box) {
  const bin = join(box.home, 'node_modules/.bin');
  mkdirSync(bin, { recursive: true });
  symlinkSync(join(PACKAGES, 'vitest'), join(box.home, 'node_modules/vitest'));
  for (const program of ['vitest', 'tsc', 'biome']) symlinkSync(join(PACKAGES, '.bin', program), join(bin, program));
  box.env.PATH = `${bin}${delimiter}${box.env.PATH}`;
}

function hiddenCheck(box, { run, file, text }) {
  const path = join(box.home, file);
  writeFileSync(path, text);
  return `${run} "${path}"`;
}
