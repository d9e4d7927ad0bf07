// A try that only draws other random numbers has improved nothing, whatever it scores.

import { isProse } from '../../checks/test-files.js';
import { editsOf, localChanges } from '../../guard/changes.js';
import { writtenIn } from '../../guard/rules/lines.js';
import type { Loop } from '../../loop/loop.js';

const SEEDS = /seed|random_?state|\b(?:Random|default_rng|srand|PRNGKey|mulberry32)\(/i;
const MOST_FILES = 20;

export async function changesOnlySeed(loop: Loop, from: string, to: string): Promise<boolean> {
  const changes = (await localChanges(loop, from, to, false)).filter(({ local }) => !isProse(local));
  if (changes.length > MOST_FILES) return false;
  const edits = await editsOf(loop, changes);
  const written = writtenIn(edits, () => true);
  const removed = writtenIn(
    edits.map(({ before, after }) => ({ before: after, after: before })),
    () => true,
  );
  const shapeOf = (lines: { text: string }[]) => lines.map(({ text }) => text.replace(/\b\d\w*/g, '0')).join('\n');
  return written.length > 0 && written.every(({ text }) => SEEDS.test(text)) && shapeOf(written) === shapeOf(removed);
}
