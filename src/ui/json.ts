// A loop as `--json` gives it.

import { pullRequestOf } from '../github/delivery-state.js';
import { listFindings } from '../guard/finding.js';
import { proofOf } from '../guard/proof.js';
import { examinedBy } from '../guard/proof-words.js';
import { allFindings, guardState, openFindings } from '../guard/state.js';
import { hostOf } from '../loop/agent-name.js';
import { evidenceOf } from '../loop/evidence.js';
import type { Loop } from '../loop/loop.js';
import { requestOf, requestsOf } from '../loop/questions.js';
import { tasksOf } from '../work/plan/outline.js';
import { scoreReport } from './score.js';
import { taskReports } from './tasks.js';
import { elapsedOf } from './words.js';

/** These fields are a contract. More may be added, and none taken away. */
export function jsonOf(loop: Loop, changedSinceJudged = false, atBest?: boolean) {
  const { settings } = loop;
  const ids = new Map(tasksOf(loop).map(({ key, id }) => [key, id]));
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
    host: hostOf(settings.host) || null,
    elapsed_ms: elapsedOf(loop),
    tokens: loop.usage.tokens,
    cost: loop.usage.cost,
    plan: loop.work.last?.plan ?? null,
    tasks: taskReports(loop),
    score: scoreReport(loop, atBest),
    gates: evidenceOf(loop, changedSinceJudged),
    proof: proofOf(loop),
    examined: examinedBy(loop),
    findings: listFindings(openFindings(loop)),
    shown_by: guardState.of(loop).shown?.by ?? [],
    finding_details: allFindings(loop).map((finding) => ({ ...finding, task: ids.get(finding.task ?? '') ?? null })),
    approval: (requestOf(loop) ?? requestsOf(loop)[0])?.text ?? null,
    sandbox: loop.sandbox !== null,
    questions: loop.questions.open.map(({ id, kind, task, text }) => ({
      id,
      kind,
      task: ids.get(task ?? '') ?? null,
      text,
    })),
    pull_request: pullRequestOf(loop) ?? null,
  };
}
