// What a dry run has found.

import type { DryRun, TriedCheck } from '../actions/dry-run.js';
import { bullets, firstFew, oneLine, plural, span } from '../base/text.js';
import type { Plan } from '../loop/plan.js';
import { readyTasks } from '../loop/tasks.js';
import { tasksOf } from '../work/plan/outline.js';
import { planLines } from './plan.js';
import { scoreReport } from './score.js';
import { type TaskReport, taskReports } from './tasks.js';
import { termsAndNotices } from './terms.js';
import { indented } from './words.js';

const MOST_OUTPUT_LINES = 8;

export function dryRunMessage(run: DryRun): string {
  const heading = 'Dry run: no model is asked, and no loop is started.';
  const sections = [[heading, ...termsAndNotices(run)], tasksSection(run), agentSection(run), checksSection(run)];
  return [...sections, verdict(run.problems)]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

/** These fields are a contract. */
export function dryRunJson(run: DryRun) {
  const { max_iterations, max_time, max_tokens, max_cost, stall, host, plan } = run.loop.settings;
  const ready = new Set(readyTasks(tasksOf(run.loop)).map(({ id }) => id));
  return {
    would_start: run.problems.length === 0,
    problems: run.problems,
    plan,
    tasks: reportsOf(run).map((task) => ({ ...task, ready: ready.has(task.id) })),
    score: scoreReport(run.loop),
    limits: { max_iterations, max_time, max_tokens, max_cost, stall },
    host,
    permissions: run.permissions ?? null,
    checks: run.checks.map(({ command, passed, code, timedOut, ms, output }) => {
      return { command, passed, exit_code: code, timed_out: timedOut, ms: Math.round(ms), output };
    }),
    notices: run.notices,
  };
}

const reportsOf = ({ loop, plan }: DryRun): TaskReport[] => (plan ? taskReports(loop) : []);

function tasksSection(run: DryRun): string[] {
  if (!run.plan?.tasks.length) return [];
  const leftOut = reportsOf(run).filter(({ status }) => status === 'skipped');
  const lines = (plan: Plan) => planLines(plan, new Set(leftOut.map(({ id }) => id)));
  if (!run.loop.parallel) return ['Tasks, in the order of work:', ...lines(run.plan)];

  const tasks = tasksOf(run.loop);
  const waiting = run.plan.tasks.map((task, index) => ({ ...task, needs: tasks[index]?.needs ?? task.needs }));
  const independent = readyTasks(tasks).map(({ id }) => id);
  return [
    'Tasks, with what each waits for:',
    ...lines({ ...run.plan, tasks: waiting }),
    `Independent, and so free to run side by side from the start: ${firstFew(independent, 40).join(', ')}`,
  ];
}

function agentSection({ permissions }: DryRun): string[] {
  if (permissions) return ['The agent is told:', ...indented(permissions.split('\n'))];
  return ["It runs in this conversation, on the conversation's login and with its permissions."];
}

function checksSection({ checks, loop }: DryRun): string[] {
  if (checks.length === 0) return [];
  const lines = checks.flatMap((check) => {
    const output = check.output.split('\n').filter((line) => line.trim());
    const shown = output.slice(0, MOST_OUTPUT_LINES).map((line) => oneLine(line, 160));
    return [`${check.command}: ${resultOf(check, loop.settings.verify_timeout)}`, ...indented(shown)];
  });
  return ['The checks, as they stand now:', ...indented(lines)];
}

function resultOf({ passed, timedOut, code, ms, tests }: TriedCheck, timeout: string): string {
  if (timedOut) return `times out after ${timeout}. If it needs longer, raise --verify-timeout.`;
  const result = `${passed ? 'passes' : `fails with exit code ${code}`} in ${span(ms)}`;
  return tests ? `${result} (${tests.passed} of ${plural(tests.passed + tests.failed, 'test')} passed)` : result;
}

function verdict(problems: string[]): string[] {
  if (problems.length === 0) return ['Nothing stands in the way. To start, leave out --dry-run.'];
  return [`${plural(problems.length, 'thing')} would stop the run:`, bullets(problems)];
}
