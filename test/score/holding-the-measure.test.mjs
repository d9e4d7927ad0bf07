import { expect, test } from 'vitest';
import { scored } from '../support/scored.mjs';

const FILES = {
  'package.json': JSON.stringify({ scripts: { perf: 'node bench/run.js', other: 'node tool.js' } }),
  'bench/run.js': "require('./cases'); require('../sort'); require('../timer'); // perf.config.json\nconsole.log(5);",
  'bench/cases.js': '//',
  'timer.js': '//',
  'sort.js': '//',
  'tool.js': '//',
  'perf.config.json': '{}',
  'src/main.js': 'console.log(5);',
  'measure.sh': 'node sort.js && node timer.js < input.csv && echo 5',
  'input.csv': 'a',
};

test.each([
  ['npm run -s perf', 'the script "perf" in package.json, bench/cases.js, bench/run.js, perf.config.json, timer.js'],
  ['sh measure.sh', 'input.csv, measure.sh, timer.js'],
  ['node src/main.js', undefined],
  ['cat size.txt', undefined],
])('for %s, the measure is held and what it measures is not', async (command, held) => {
  const box = await scored([], { files: FILES });
  const { stdout } = await box.ralph('run', 'Speed it up', '--minimize', command, '--max-iterations', '1');
  expect(stdout).toContain('The score starts at');
  expect(/part of the measure: (.*)/.exec(stdout)?.[1]).toBe(held);
});
