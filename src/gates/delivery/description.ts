import { bullets, clip, inert, oneLine, plural, quoted } from '../../base/text.js';
import type { Loop } from '../../loop/loop.js';
import { evidenceRows } from '../evidence.js';
import { proofSoFar } from '../proof.js';
import { findingLines, verdictOf } from '../verdict.js';

const [OPEN, CLOSE] = ['<!-- ralph -->', '<!-- /ralph -->'];

export const pullTitle = (loop: Loop): string =>
  oneLine(inert(loop.settings.name ?? loop.prompt.trim().split('\n')[0] ?? '').replace(/^#+ /, ''), 72);

/** Only Ralph's own part of an earlier description is replaced. Text is fenced, so it cannot mention or close anything. */
export function pullBody(loop: Loop, commit: string, earlier?: string | null): string {
  const passed = loop.work.evidence.filter(({ result }) => result === 'pass' || result === 'flaky');
  const gates = [...evidenceRows(passed), ...findingLines(loop)];
  const own = [
    OPEN,
    `**${verdictOf(loop, proofSoFar(loop))}**`,
    `## What was asked\n${quoted(clip(loop.prompt, 20_000))}`,
    ...(loop.settings.accept.length > 0
      ? [`## Acceptance criteria\n${quoted(clip(bullets(loop.settings.accept), 10_000))}`]
      : []),
    `## Gates passed at ${commit}\n${quoted(clip(gates.join('\n'), 25_000))}`,
    `Ralph loop ${loop.id}, ${plural(loop.iteration, 'iteration')}.`,
    CLOSE,
  ].join('\n\n');
  const [from, to] = [earlier?.indexOf(OPEN) ?? -1, earlier?.lastIndexOf(CLOSE) ?? -1];
  if (!earlier) return own;
  return from >= 0 && to > from
    ? earlier.slice(0, from) + own + earlier.slice(to + CLOSE.length)
    : `${earlier}\n\n${own}`;
}
