// Loops at a glance: `ralph list`, and the status line.
import { relative } from 'node:path';
import { columns } from '../base/columns.js';
import { oneLine, span } from '../base/text.js';
import type { Loop } from '../loop/loop.js';
import { costOf, counterOf, elapsedOf, progressOf, statusText } from './words.js';

/** The headings, and a row for each loop. */
export function listRows(loops: Loop[], here: string): string[] {
  if (loops.length === 0) return [];
  const cells: Record<string, (loop: Loop) => string> = {
    LOOP: ({ id }) => id,
    STATUS: statusText,
    ITER: counterOf,
    TIME: (loop) => span(elapsedOf(loop)),
    COST: ({ usage }) => costOf(usage),
  };
  if (loops.some(({ folder }) => folder !== here)) cells.FOLDER = ({ folder }) => relative(here, folder) || '.';
  cells.TASK = ({ settings: { name }, prompt }) => oneLine(name ? `${name}: ${prompt}` : prompt, 60);
  const rows = loops.map((loop) => Object.values(cells).map((cell) => cell(loop)));
  return columns([Object.keys(cells), ...rows]);
}

export function oneLiner(loop: Loop, others: number): string {
  const parts = [progressOf(loop)];
  if (loop.status !== 'running') parts.unshift(statusText(loop));
  else if (loop.detail) parts.push(oneLine(loop.detail, 60));
  const more = others > 0 ? ` (+${others} more)` : '';
  return `Ralph ${loop.settings.name ?? loop.id}: ${parts.join(' · ')}${more}`;
}
