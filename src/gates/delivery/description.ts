import { bullets, clip, inert, oneLine, plural, quoted } from '../../base/text.js';
import type { Loop } from '../../loop/loop.js';
import { evidenceRows } from '../evidence.js';
import { proofSoFar } from '../proof.js';
import { findingLines, verdictOf } from '../verdict.js';

const OPEN = '<!-- ralph -->';
const CLOSE = '<!-- /ralph -->';

export function pullTitle({ settings, prompt }: Loop): string {
  const [firstLine = ''] = prompt.trim().split('\n');
  return oneLine(inert(settings.name ?? firstLine).replace(/^#+ /, ''), 72);
}

/** Only Ralph's own part of an earlier description is replaced. */
export function pullBody(loop: Loop, commit: string, earlier?: string | null): string {
  const own = [OPEN, ...sectionsOf(loop, commit), CLOSE].join('\n\n');
  if (!earlier) return own;
  const from = earlier.indexOf(OPEN);
  const to = earlier.lastIndexOf(CLOSE);
  if (from < 0 || to < from) return `${earlier}\n\n${own}`;
  return earlier.slice(0, from) + own + earlier.slice(to + CLOSE.length);
}

/** Text is fenced, so it cannot mention anyone or close an issue. */
function sectionsOf(loop: Loop, commit: string): string[] {
  const { accept } = loop.settings;
  const passed = loop.work.evidence.filter(({ result }) => result === 'pass' || result === 'flaky');
  const gates = [...evidenceRows(passed), ...findingLines(loop)].join('\n');
  const sections = [
    `**${verdictOf(loop, proofSoFar(loop))}**`,
    `## What was asked\n${quoted(clip(loop.prompt, 20_000))}`,
  ];
  if (accept.length > 0) sections.push(`## Acceptance criteria\n${quoted(clip(bullets(accept), 10_000))}`);
  sections.push(`## Gates passed at ${commit}\n${quoted(clip(gates, 25_000))}`);
  sections.push(`Ralph loop ${loop.id}, ${plural(loop.iteration, 'iteration')}.`);
  return sections;
}
