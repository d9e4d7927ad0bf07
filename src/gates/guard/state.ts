import type { Loop } from '../../loop/loop.js';
import { gateState } from '../state.js';

/** `sent` holds the keys of the findings that the agent has had. */
export const guardState = gateState(
  'guard',
  (z) => z.object({ findings: z.array(z.string()), sent: z.array(z.string()) }),
  { findings: [], sent: [] },
);

export function findingLines(loop: Loop): string[] {
  const { findings } = guardState.of(loop);
  if (findings.length === 0) return [];
  return ['Changes to tests that you should look at:', ...findings.map((finding) => `  ${finding}`)];
}
