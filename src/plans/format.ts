// What a plan format provides. Numbering the tasks and checking their needs is common to all formats.
import type { Plan, Task } from '../loop/plan.js';

export interface Format {
  read(source: string, file: string): Reading;
}

export interface Reading {
  drafts: Draft[];
  promises?: string[];
  notice?: string;
  tag?: string;
  passedOver?: Plan['passedOver'];
  unaccounted?: Plan['unaccounted'];
}

/** A task as its format found it. */
export interface Draft extends Pick<Task, 'title' | 'items'> {
  ownId?: string;
  /** Other names by which a need may refer to it, such as the ids of its subtasks. Asked for only then. */
  aliases?: () => string[];
  needs?: Need[];
  details?: Partial<
    Pick<Task, 'criteria' | 'issueText' | 'priority' | 'lastCheck' | 'parallelRun' | 'group' | 'phase'>
  >;
  mark?: Mark;
}

export interface Need {
  name: string;
  /**
   * What it means if no task has that name. A `mistake` is refused, and `prose` is passed over. If it is `unclear`,
   * it is a mistake only in a plan where other unclear needs do name tasks.
   */
  ifUnknown: 'mistake' | 'prose' | 'unclear';
}

export interface Mark {
  /** For the agent, in the plan's own terms. */
  how: string;
  edits(done: boolean): Edit[];
  /** Where a task's items have marks of their own, takes away all but those of the items at these indexes. */
  reset?(kept: Set<number>): Edit[];
}

/** Replaces a stretch of the source. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}
