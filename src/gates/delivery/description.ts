import { columns } from '../../base/columns.js';
import { bullets, clip, inert, oneLine, plural, quoted } from '../../base/text.js';
import type { Loop } from '../../loop/loop.js';
import type { TaskView } from '../../loop/tasks.js';
import { evidenceOf, evidenceRows, isPass } from '../evidence.js';
import { tasksOf } from '../plan/outline.js';
import { proofSoFar } from '../proof.js';
import { findScore } from '../score/state.js';
import { resultLine } from '../score/words.js';
import { findingLines, verdictOf } from '../verdict.js';

const OPEN = '<!-- ralph -->';
const CLOSE = '<!-- /ralph -->';

export function pullTitle(loop: Loop): string {
  const { settings, prompt } = loop;
  // Several loops may each take a part of one plan, and their prompts are all the same.
  const chosen = tasksOf(loop).filter(({ key }) => loop.tasks.chosen?.includes(key));
  const [firstLine = ''] = (chosen.map(({ title }) => title).join('; ') || prompt).trim().split('\n');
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
  const passed = evidenceOf(loop).filter(isPass);
  const gates = [...evidenceRows(passed), ...findingLines(loop)].join('\n');
  const sections = [
    `**${verdictOf(loop, proofSoFar(loop))}**`,
    `## What was asked\n${quoted(clip(loop.prompt, loop.settings.plan ? 8_000 : 20_000))}`,
  ];
  const score = findScore(loop);
  if (score) sections.push(quoted(resultLine(score)));
  const tasks = tasksOf(loop);
  if (tasks.length > 0) sections.push(`## Tasks\n${quoted(clip(taskTable(tasks), 20_000))}`);
  if (accept.length > 0) sections.push(`## Acceptance criteria\n${quoted(clip(bullets(accept), 10_000))}`);
  sections.push(`## Gates passed at ${commit}\n${quoted(clip(gates, 25_000))}`);
  sections.push(`Ralph loop ${loop.id}, ${plural(loop.iteration, 'iteration')}.`);
  return sections;
}

function taskTable(tasks: TaskView[]): string {
  const rows = tasks.map(({ id, title, status, required, commit }) => [
    oneLine(id, 24),
    status === 'open' && !required ? 'skipped' : status,
    commit?.slice(0, 7) ?? '-',
    oneLine(title, 72),
  ]);
  return inert(columns(rows).join('\n'));
}
