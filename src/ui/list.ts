import { relative } from 'node:path';
import { columns } from '../base/columns.js';
import { span } from '../base/format.js';
import { oneLine } from '../base/text.js';
import { pullRequestOf } from '../gates/delivery/state.js';
import { listFindings } from '../gates/guard/finding.js';
import { allFindings, openFindings } from '../gates/guard/state.js';
import { proofOf } from '../gates/proof.js';
import { examinedBy } from '../gates/verdict.js';
import { hostOf } from '../loop/agent-name.js';
import type { Loop } from '../loop/loop.js';
import { taskReports } from './tasks.js';
import { elapsedOf, progressOf, statusText } from './words.js';

export const counterOf = ({ iteration, settings: { max_iterations } }: Loop): string =>
  `${iteration}${max_iterations ? `/${max_iterations}` : ''}`;

export function listRows(loops: Loop[], here: string): string[] {
  const elsewhere = loops.some(({ folder }) => folder !== here);
  const rows = loops.map((loop) => [
    loop.id,
    statusText(loop),
    counterOf(loop),
    span(elapsedOf(loop)),
    ...(elsewhere ? [relative(here, loop.folder) || '.'] : []),
    oneLine(loop.settings.name ? `${loop.settings.name}: ${loop.prompt}` : loop.prompt, 60),
  ]);
  return columns([['LOOP', 'STATUS', 'ITER', 'TIME', ...(elsewhere ? ['FOLDER'] : []), 'TASK'], ...rows]);
}

export const listing = (loops: Loop[], here: string): string => listRows(loops, here).join('\n');

export function oneLiner(loop: Loop, others: number): string {
  const state = loop.status === 'running' ? '' : ` ${statusText(loop)} ·`;
  const waiting = loop.status === 'running' && loop.detail ? ` · ${oneLine(loop.detail, 60)}` : '';
  return `Ralph ${loop.settings.name ?? loop.id}:${state} ${progressOf(loop)}${waiting}${others > 0 ? ` (+${others} more)` : ''}`;
}

/** These fields are a contract. More may be added, and none taken away. */
export function jsonOf(loop: Loop) {
  const { settings } = loop;
  return {
    id: loop.id,
    name: settings.name,
    status: loop.status,
    reason: loop.reason,
    iteration: loop.iteration,
    max_iterations: settings.max_iterations,
    session_id: loop.owner.session,
    started_at: loop.started_at,
    detail: loop.detail,
    archived: loop.archived,
    folder: loop.removed_folder ?? loop.folder,
    prompt: loop.prompt,
    completion_promise: settings.completion_promise,
    host: hostOf(loop.settings.host) || null,
    elapsed_ms: elapsedOf(loop),
    tokens: loop.usage.tokens,
    cost: loop.usage.cost,
    plan: loop.work.last?.plan ?? null,
    tasks: taskReports(loop),
    gates: loop.work.evidence,
    proof: proofOf(loop),
    examined: examinedBy(loop),
    findings: listFindings(openFindings(loop)),
    finding_details: allFindings(loop),
    approval: loop.approval?.request ?? null,
    pull_request: pullRequestOf(loop) ?? null,
  };
}
