import type { History } from '../actions/history.js';
import { columns, fit } from '../base/columns.js';
import { amount, clockTime, span } from '../base/format.js';
import { inert, plural } from '../base/text.js';
import { RESULT_WORDS } from '../gates/evidence.js';
import { findingLines, verdictOf } from '../gates/verdict.js';
import type { Difference } from '../git/diff.js';
import type { Loop } from '../loop/loop.js';
import { lastWords } from '../loop/tags.js';
import { headline } from './summary.js';
import { type Colour, paint } from './words.js';

export function linesChanged({ files }: Difference): { added: number; removed: number } {
  return files.reduce((sum, file) => ({ added: sum.added + file.added, removed: sum.removed + file.removed }), {
    added: 0,
    removed: 0,
  });
}

export function changeOf(difference: Difference | undefined): string {
  if (!difference) return '?';
  const { added, removed } = linesChanged(difference);
  return difference.files.length > 0 ? `${plural(difference.files.length, 'file')} +${added} -${removed}` : 'none';
}

export const logOf = (history: History): string => [...logTable(history), ...logEnding(history.loop)].join('\n');

export function logTable({ iterations }: History): string[] {
  const rows = iterations.map(({ iteration, at, own, difference, evidence, words }) => {
    const open = evidence
      .filter(({ result }) => result !== 'pass')
      .map(({ gate, result }) => `${gate} ${RESULT_WORDS[result]}`);
    const gates =
      open.join(', ') || (evidence.length > 0 ? `${evidence.map(({ gate }) => gate).join(', ')} passed` : '-');
    return [
      String(iteration),
      clockTime(at),
      span(own.ms),
      amount(own.tokens),
      changeOf(difference),
      gates,
      lastWords(words, 80),
    ];
  });
  const table =
    rows.length > 0 ? columns([['#', 'ENDED', 'TOOK', 'TOKENS', 'CHANGED', 'GATES', 'LAST WORDS'], ...rows]) : [];
  return table.map((row) => (process.stdout.isTTY ? fit(row) : row));
}

export function logEnding(loop: Loop): string[] {
  return [verdictOf(loop) ?? '', headline(loop), loop.detail, ...findingLines(loop)].filter(Boolean);
}

export function logJson({ iterations }: History): object[] {
  return iterations.map(({ iteration, at, own, words, evidence, difference }) => {
    return { iteration, ended_at: at, ...own, files: difference?.files ?? null, gates: evidence, words };
  });
}

export function kindOfLine(line: string): 'file' | 'hunk' | 'added' | 'removed' | 'context' {
  if (/^(diff --git|\+\+\+ (b\/|"|\/dev)|--- (a\/|"|\/dev))/.test(line)) return 'file';
  return ({ '@': 'hunk', '+': 'added', '-': 'removed' } as const)[line.charAt(0) as '@'] ?? 'context';
}

export function colourPatch(patch: string): string {
  const colours: Record<string, Colour> = { file: 'bold', hunk: 'cyan', added: 'green', removed: 'red' };
  return inert(patch).replace(/^.+$/gm, (line) => {
    const colour = colours[kindOfLine(line)];
    return colour ? paint(colour, line) : line;
  });
}
