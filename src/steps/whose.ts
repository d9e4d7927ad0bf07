// Whose change is it? It is the agent's if an editing tool named the file, or if it was made while a tool was running.
// What a check or a hook does to the task's files belongs to the task. Anything else is the person's.
import { existsSync, realpathSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import type { Change } from '../git/diff.js';
import { parentsOf, statOf } from '../git/paths.js';
import { type RawPath, rawPath } from '../git/run.js';
import { type Shadow, shadowOf } from '../git/shadow.js';
import { ranAt, type Span } from '../loop/activity.js';
import type { Loop } from '../loop/loop.js';
import { readSpans } from '../store/activity.js';
import { ignoredAtStart } from './ignored-files.js';

/** A snapshot or a lockfile that a check writes is part of the work, which would be wrong without it. */
const COMPLETES_WORK =
  /(?:^|\/)(?:__snapshots__|snapshots|[^/]+-snapshots)\/|\.(?:snap|snapshot|ambr)$|[.-]lock(?:b|\.json|\.yaml)?$|(?:^|\/)go\.sum$/;

export class Authors {
  private readonly spans: Span[];
  private readonly shadow: Shadow;

  constructor(private readonly loop: Loop) {
    this.spans = readSpans(loop);
    this.shadow = shadowOf(loop);
  }

  /** Those of the `changes` since the last sorting that are not the work's. */
  async personsAmong(changes: Change[], tasksFiles: () => Promise<RawPath[]>): Promise<Change[]> {
    const wasIgnored = ignoredAtStart(this.loop);
    const agents = this.agentsAmong(changes, this.loop.work.sorted?.at ?? 0);
    const others = changes.filter((change) => !agents.has(change));
    const byCheck = new Set(others.filter(({ path }) => ranAt(this.spans, 'check', this.timeOf(path))));
    const ofTask = new Set(byCheck.size > 0 ? await tasksFiles() : []);

    // No person works in a worker's worktree.
    const persons = others.filter((change) =>
      byCheck.has(change) ? !ofTask.has(change.path) && !completesWork(change.path) : !this.loop.worker,
    );
    return [...new Set([...persons, ...changes.filter(({ path }) => wasIgnored(path))])];
  }

  /** The changes were all made after `since`. */
  private agentsAmong(changes: Change[], since: number): Set<Change> {
    const named = this.namedSince(since);
    const byTime = ({ path }: Change) => named.has(path) || this.ranTool(this.timeOf(path));
    // The time of a deletion is that of the last change in its folder, which may be a later edit. Edits delete nothing.
    const mayHaveDeleted = this.spans.some(
      ({ kind, files, to = Infinity }) => kind === 'tool' && !files && to >= since,
    );
    // A file that is renamed gets a new time, which also dates the deletion of its old name.
    const added = changes.filter(({ status, path }) => status === 'A' && (this.timeOf(path) ?? 0) >= since);
    const renamed = new Map(added.map((change) => [change.blob, change]));
    const hasDeleted = (change: Change) => {
      const rename = renamed.get(change.oldBlob);
      return named.has(change.path) || (mayHaveDeleted && byTime(change) && (!rename || byTime(rename)));
    };
    const deletions = changes.filter((change) => change.status === 'D' && hasDeleted(change));
    // A file keeps its own time when its folder is moved.
    const moved = new Set(deletions.map(({ oldBlob }) => oldBlob));
    const hasWritten = (change: Change) => byTime(change) || (change.status === 'A' && moved.has(change.blob));
    return new Set([...deletions, ...changes.filter((change) => change.status !== 'D' && hasWritten(change))]);
  }

  /** A file that is gone has left its time on its folder. */
  timeOf(path: RawPath): number | undefined {
    for (const each of [path, ...parentsOf(path).reverse(), '']) {
      const stat = statOf(this.shadow.cwd, each);
      if (stat) return stat.ctimeMs;
    }
    return undefined;
  }

  ranTool(time: number | undefined): boolean {
    return ranAt(this.spans, 'tool', time);
  }

  ranCheckOrSetup(time: number | undefined): boolean {
    return ranAt(this.spans, 'check', time) || ranAt(this.spans, 'setup', time);
  }

  /** The files that editing tools have named. */
  namedSince(time: number): Set<RawPath> {
    const files = this.spans.flatMap(({ to = Infinity, files = [] }) => (to >= time ? files : []));
    const paths = files.map((file) => resolve(this.loop.folder, file));
    const real = paths.map((path) => (existsSync(path) ? realpathSync(path) : path));
    return new Set(real.map((path) => rawPath(relative(this.shadow.cwd, path).replaceAll(sep, '/'))));
  }

  /** Whether a tool of the agent's has made this commit, or has staged this content. */
  readonly hasStored = (object: string): boolean => {
    const file = `objects/${object.slice(0, 2)}/${object.slice(2)}`;
    return this.ranTool(statOf(this.shadow.repository?.commonDir ?? '', file)?.ctimeMs);
  };

  /** Whether a tool of the agent's was the last to move the branch. */
  hasMovedBranch(): boolean {
    return this.ranTool(statOf(this.shadow.repository?.gitDir ?? '', 'logs/HEAD')?.ctimeMs);
  }

  /** Whether a tool of the agent's has made the last switch of branch. */
  hasSwitched(): boolean {
    return this.ranTool(statOf(this.shadow.repository?.gitDir ?? '', 'HEAD')?.ctimeMs);
  }
}

const completesWork = (path: RawPath): boolean => COMPLETES_WORK.test(path);
