import { bullets, clip, inert, oneLine, plural, quoted } from '../base/text.js';
import { proofSoFar } from '../guard/proof.js';
import { findingLines, verdictOf } from '../guard/proof-words.js';
import { evidenceOf, evidenceRows, isPass } from '../loop/evidence.js';
import type { GateContext } from '../loop/gate.js';

const OPEN = '<!-- ralph -->';
const CLOSE = '<!-- /ralph -->';

export function pullTitle({ loop: { settings, prompt }, claim }: GateContext): string {
  const [firstLine = ''] = ((claim.kind === 'whole' && claim.title) || prompt).trim().split('\n');
  return oneLine(inert(settings.name ?? firstLine).replace(/^#+ /, ''), 72);
}

/** Only Ralph's own part of an earlier description is replaced. */
export function pullBody(context: GateContext, commit: string, earlier?: string | null): string {
  const own = [OPEN, ...sectionsOf(context, commit), CLOSE].join('\n\n');
  if (!earlier) return own;
  const from = earlier.indexOf(OPEN);
  const to = earlier.lastIndexOf(CLOSE);
  if (from < 0 || to < from) return `${earlier}\n\n${own}`;
  return earlier.slice(0, from) + own + earlier.slice(to + CLOSE.length);
}

/** Text is fenced, so it cannot mention anyone or close an issue. */
function sectionsOf({ loop, claim }: GateContext, commit: string): string[] {
  const { accept } = loop.settings;
  const passed = evidenceOf(loop).filter(isPass);
  const gates = [...evidenceRows(passed), ...findingLines(loop)].join('\n');
  const sections = [
    `**${verdictOf(loop, proofSoFar(loop))}**`,
    `## What was asked\n${quoted(clip(loop.prompt, loop.settings.plan ? 8_000 : 20_000))}`,
  ];
  if (claim.kind === 'whole') sections.push(...(claim.sections ?? []));
  if (accept.length > 0) sections.push(`## Acceptance criteria\n${quoted(clip(bullets(accept), 10_000))}`);
  sections.push(`## Gates passed at ${commit}\n${quoted(clip(gates, 25_000))}`);
  sections.push(`Ralph loop ${loop.id}, ${plural(loop.iteration, 'iteration')}.`);
  return sections;
}
