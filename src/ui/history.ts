// What `ralph log` and `ralph diff` print.

import type { History } from '../actions/history.js';
import { columns, fit } from '../base/columns.js';
import { amount, clockTime, inert, oneLine, plural, span } from '../base/text.js';
import type { Difference } from '../git/diff.js';
import { findingLines, verdictOf } from '../guard/proof-words.js';
import { RESULT_WORDS } from '../loop/evidence.js';
import { type Evidence, hasRunner, type Loop } from '../loop/loop.js';
import { lastWords } from '../loop/tags.js';
import { tasksOf } from '../work/plan/outline.js';
import { type Colour, paint } from './colour.js';
import { headline } from './summary.js';
import { stack } from './words.js';

type LineKind = 'file' | 'hunk' | 'added' | 'removed' | 'context';

const LINE_KINDS: Record<string, LineKind> = { '@': 'hunk', '+': 'added', '-': 'removed' };
const LINE_COLOURS: Partial<Record<LineKind, Colour>> = { file: 'bold', hunk: 'cyan', added: 'green', removed: 'red' };

export const logOf = (history: History): string => stack(logTable(history), logEnding(history.loop));

export function logTable(history: History): string[] {
  return iterationTable(history).map((row) => (process.stdout.isTTY ? fit(row) : row));
}

export function logEnding(loop: Loop): string[] {
  return [verdictOf(loop), headline(loop), loop.detail, ...findingLines(loop)].filter(Boolean);
}

export function logJson({ iterations }: History): object[] {
  return iterations.map(({ iteration, at, agent = null, own, words, evidence, difference }) => {
    return { iteration, ended_at: at, agent, ...own, files: difference?.files ?? null, gates: evidence, words };
  });
}

export const colourPatch = (patch: string): string =>
  inert(patch).replace(/^.+$/gm, (line) => paint(colourOfLine(line), line));

export const colourOfLine = (line: string): Colour | undefined => LINE_COLOURS[kindOfLine(line)];

export function kindOfLine(line: string): LineKind {
  if (/^(diff --git|\+\+\+ (b\/|"|\/dev)|--- (a\/|"|\/dev))/.test(line)) return 'file';
  return LINE_KINDS[line.charAt(0)] ?? 'context';
}

export function changeOf(difference: Difference | undefined): string {
  if (!difference) return '?';
  const { added, removed } = linesChanged(difference);
  return difference.files.length > 0 ? `${plural(difference.files.length, 'file')} +${added} -${removed}` : 'none';
}

export function linesChanged({ files }: Difference): { added: number; removed: number } {
  const sum = (key: 'added' | 'removed') => files.reduce((total, file) => total + file[key], 0);
  return { added: sum('added'), removed: sum('removed') };
}

function iterationTable({ loop, iterations }: History): string[] {
  if (iterations.length === 0) return [];
  const ids = new Map(tasksOf(loop).map(({ key, id }) => [key, oneLine(id, 24)]));
  const ifPlan = (cell: string) => (ids.size > 0 ? [cell] : []);
  // In one conversation, everyone knows who the agent is.
  const namesAgents = hasRunner(loop) || new Set(iterations.map(({ agent }) => agent)).size > 1;
  const ifAgents = (cell: string) => (namesAgents ? [cell] : []);
  const rows = iterations.map(({ iteration, task = '', agent = '-', at, own, difference, evidence, words }) => [
    String(iteration),
    ...ifPlan(ids.get(task) ?? '-'),
    clockTime(at),
    span(own.ms),
    amount(own.tokens),
    changeOf(difference),
    gatesCell(evidence),
    ...ifAgents(oneLine(agent, 30)),
    lastWords(words, 80),
  ]);
  return columns([
    ['#', ...ifPlan('TASK'), 'ENDED', 'TOOK', 'TOKENS', 'CHANGED', 'GATES', ...ifAgents('AGENT'), 'LAST WORDS'],
    ...rows,
  ]);
}

function gatesCell(evidence: Evidence[]): string {
  if (evidence.length === 0) return '-';
  const notable = evidence.filter(({ result }) => result !== 'pass');
  if (notable.length > 0) return notable.map(({ gate, result }) => `${gate} ${RESULT_WORDS[result]}`).join(', ');
  return `${evidence.map(({ gate }) => gate).join(', ')} passed`;
}
