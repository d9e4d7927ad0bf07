import { relative } from 'node:path';
import { columns } from '../base/columns.js';
import { span } from '../base/format.js';
import { oneLine } from '../base/text.js';
import type { Loop } from '../loop/loop.js';
import { elapsedOf, progressOf, statusText } from './words.js';

export const counterOf = ({ iteration, max_iterations }: Loop): string =>
  `${iteration}${max_iterations ? `/${max_iterations}` : ''}`;

export function listRows(loops: Loop[], here: string): string[] {
  const elsewhere = loops.some(({ folder }) => folder !== here);
  const rows = loops.map((loop) => [
    loop.id,
    statusText(loop),
    counterOf(loop),
    span(elapsedOf(loop)),
    ...(elsewhere ? [relative(here, loop.folder) || '.'] : []),
    oneLine(loop.name ? `${loop.name}: ${loop.prompt}` : loop.prompt, 60),
  ]);
  return columns([['LOOP', 'STATUS', 'ITER', 'TIME', ...(elsewhere ? ['FOLDER'] : []), 'TASK'], ...rows]);
}

export const listing = (loops: Loop[], here: string): string => listRows(loops, here).join('\n');

export function oneLiner(loop: Loop, others: number): string {
  const state = loop.status === 'running' ? '' : ` ${statusText(loop)} ·`;
  const waiting = loop.status === 'running' && loop.detail ? ` · ${oneLine(loop.detail, 60)}` : '';
  return `Ralph ${loop.name ?? loop.id}:${state} ${progressOf(loop)}${waiting}${others > 0 ? ` (+${others} more)` : ''}`;
}

/** These fields are a contract. More may be added, and none taken away. */
export function jsonOf(loop: Loop) {
  const { id, name, status, reason, iteration, max_iterations, session_id, started_at } = loop;
  const { detail, archived, folder, prompt, completion_promise } = loop;
  return {
    ...{ id, name, status, reason, iteration, max_iterations, session_id, started_at },
    ...{ detail, archived, folder, prompt, completion_promise },
    host: loop.host || null,
    elapsed_ms: elapsedOf(loop),
    tokens: loop.tokens,
    cost: loop.cost,
    plan: loop.last?.plan ?? null,
    gates: loop.evidence,
    findings: loop.findings,
    approval: loop.approval?.request ?? null,
    pull_request: loop.delivery?.url ?? null,
  };
}
