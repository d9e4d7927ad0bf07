// `npm run bench [-- NAME...]`. Every figure is a ratio from this one run.

import { cpus } from 'node:os';
import { corpus, green } from './corpus.mjs';
import * as hook from './hook.mjs';
import { nights } from './nights.mjs';
import { noise } from './noise.mjs';
import { parallel } from './parallel.mjs';
import * as runner from './runner.mjs';
import { sandbox } from './sandbox.mjs';
import { soak } from './soak.mjs';
import * as tasks from './tasks.mjs';

const benchmarks = {
  hook: hook.hook,
  ...hook,
  ...runner,
  ...tasks,
  parallel,
  sandbox,
  noise,
  corpus,
  green,
  nights,
  soak,
};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benchmarks);
if (!names.every((name) => name in benchmarks)) {
  console.error(`Choose from: ${Object.keys(benchmarks).join(', ')}`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} x ${cpus()[0].model}`);
let missed = false;
for (const name of names) {
  for (const { label, ratio, target, note, unit = 'x' } of await benchmarks[name]()) {
    missed ||= ratio > target;
    const scale = unit === '%' ? 100 : 1;
    const verdict = target === undefined ? '' : `${ratio > target ? 'MISSES' : 'within'} ${target * scale}${unit}`;
    const figure = `${(ratio * scale).toFixed(2).padStart(6)}${unit}`;
    console.log(`${label.padEnd(54)}${figure}  ${verdict.padEnd(14)}${note ?? ''}`.trimEnd());
  }
}
process.exit(missed ? 1 : 0);
