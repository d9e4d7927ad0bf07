// What the guard has found, and what has become of it.
import type { Changes, Loop, Shown } from '../loop/loop.js';
import type { Zod } from '../store/checked-json.js';
import { gateState } from '../store/gate-state.js';
import type { Finding } from './finding.js';

const schema = (z: Zod) => {
  const finding = z.custom<Finding>(
    (value) => z.object({ key: z.string(), what: z.string() }).safeParse(value).success,
  );
  return z.object({
    findings: z.array(finding),
    /** The one finding that needs no check: a promise in the plan has ended the loop early. */
    open_tasks: finding.optional(),
    /** The keys of the findings that the agent has had. */
    sent: z.array(z.string()),
    /** Those that it got last, and the iteration in which it answers. */
    asked: z.object({ keys: z.array(z.string()), iteration: z.number() }).optional(),
    /** The keys of findings that a finished task has left behind, and that later counts cannot show again. */
    settled: z.array(z.string()).default([]),
    /** The first iteration whose tests count as having been there before. */
    since: z.number().default(0),
    /** What was examined for each check. Format version 1 had only read the changed lines. */
    examined: z.array(z.string()).optional(),
    /** What shows the work as a whole. A task has its own in its record. */
    shown: z.custom<Shown>().optional(),
    /** The checks that have been seen to work in a copy of the files. */
    works_in_copy: z.array(z.string()).default([]),
  });
};

type GuardState = ReturnType<ReturnType<typeof schema>['parse']>;

export const guardState = gateState<GuardState>('guard', schema, {
  findings: [],
  sent: [],
  settled: [],
  since: 0,
  works_in_copy: [],
});

/** Cleared ones too. */
export function allFindings(loop: Loop): Finding[] {
  const { findings, open_tasks } = guardState.of(loop);
  return [...(loop.settings.guard === 'off' ? [] : findings), ...(open_tasks ? [open_tasks] : [])];
}

/** The changes that store a new version of `allFindings`. */
export function withFindings(loop: Loop, all: Finding[]): Changes {
  const open_tasks = all.find(({ kind }) => kind === 'open-tasks');
  return guardState.set(loop, { findings: all.filter((finding) => finding !== open_tasks), open_tasks });
}

/** The findings that make the result doubtful. */
export const openFindings = (loop: Loop): Finding[] => allFindings(loop).filter(({ cleared }) => !cleared);

/** All findings, or those of the task with this key. */
export function clearedByPerson(loop: Loop, task?: string): Changes {
  if (openFindings(loop).length === 0) return {};
  const findings = allFindings(loop).map(
    (finding): Finding =>
      task && finding.task !== task ? finding : { ...finding, cleared: finding.cleared ?? { by: 'person' } },
  );
  return withFindings(loop, findings);
}
