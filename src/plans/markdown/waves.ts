// Kiro closes a plan with a block of JSON that sorts the subtasks into waves. Each wave waits for the one before.

import type { Need } from '../format.js';
import { parseJson } from '../json.js';
import type { Found } from './found.js';
import { labelOf } from './labels.js';

const BLOCK = /^```json\s*\n(\s*\{\s*"waves"[\s\S]*?)^```/m;

/** What each task needs, by its index. A task that is in no wave, as a checkpoint is, waits for all before it. */
export function needsByWave(source: string, tasks: Found[]): Need[][] {
  const block = BLOCK.exec(source)?.[1];
  if (!block) return [];
  const { waves } = parseJson(block) as { waves: { tasks?: unknown[] }[] };
  if (!Array.isArray(waves)) return [];

  const ids = tasks.map(({ title }) => labelOf(title)?.id ?? '');
  const holds = (id: string, member: unknown) => `${member}` === id || `${member}`.startsWith(`${id}.`);
  const first = ids.map((id) => waves.findIndex((wave) => [wave?.tasks].flat().some((member) => holds(id, member))));
  return first.map((wave, index) => {
    const isEarlier = (other: number, at: number) => (wave < 0 ? at < index : other >= 0 && other < wave);
    const previous = Math.max(...first.filter((other) => other < wave));
    const needed = ids.filter((_, at) => isEarlier(first[at] as number, at) && (wave < 0 || first[at] === previous));
    return needed.map((name) => ({ name, ifUnknown: 'prose' }));
  });
}
