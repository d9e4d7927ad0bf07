import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ended } from '../support/project.mjs';
import { ROOT } from '../support/sandbox.mjs';
import { scored } from '../support/scored.mjs';

const example = (name) => readFileSync(join(ROOT, 'examples/faster', name), 'utf8');

const WITH_SETS = `exports.duplicates = (items) => {
  const [seen, repeats] = [new Set(), new Set()];
  for (const item of items) (seen.has(item) ? repeats : seen).add(item);
  return [...repeats];
};
`;

// The two versions differ many times over, so that no load on the machine can change the outcome.
test('the example of the manual ends on the fast version, not on a faster wrong one or a later slow one', async () => {
  const files = Object.fromEntries(['duplicates.js', 'bench.js', 'check.js'].map((name) => [name, example(name)]));
  const versions = ['exports.duplicates = () => [];\n', WITH_SETS, files['duplicates.js']];
  const box = await scored(
    versions.map((text) => ({ 'duplicates.js': text })),
    { files },
  );
  const args = ['--minimize', 'node bench.js', '--verify', 'node check.js', '--max-iterations', '3'];
  await box.ralph('run', 'Make duplicates.js faster', ...args);
  const status = await box.status();
  expect(status).toMatchObject({
    ...ended('completed', 'best'),
    proof: 'checked',
    score: { iteration: 2, unit: 'ms' },
  });
  expect(status.score.noise).toBeGreaterThan(0);
  expect([await box.outcomes(), box.read('duplicates.js')]).toEqual([['failed', 'kept', 'no-gain'], WITH_SETS]);
});
