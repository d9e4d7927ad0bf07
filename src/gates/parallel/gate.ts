// What a parallel loop needs at its start, and the first thing that a worker's result must be: free of conflicts.
import { existsSync, realpathSync } from 'node:fs';
import { basename, isAbsolute, join, relative, resolve } from 'node:path';
import { Refusal } from '../../base/errors.js';
import { treeOf } from '../../base/locate.js';
import { bullets, firstFew } from '../../base/text.js';
import { filesWithMarkers } from '../../git/conflict-markers.js';
import { manifestOf } from '../../git/manifest.js';
import { checkedOut } from '../../git/refs.js';
import { readable, uncommittedIn } from '../../git/run.js';
import { shadowOf } from '../../git/shadow.js';
import {
  type Gate,
  type GateContext,
  type GateResult,
  type Preparation,
  pass,
  retry,
  type Setup,
} from '../../loop/gate.js';
import type { Loop } from '../../loop/loop.js';
import { PLAN_COPIES } from './plan-copy.js';

export const gate: Gate = { when: ['task', 'claim'], options: ['parallel', 'plan'], prepare, rules, judge };

const PACKAGE_FOLDERS = ['node_modules', '.venv', 'venv'];

async function prepare(loop: Loop, { before }: Setup): Promise<Preparation> {
  const { plan, parallel } = loop.settings;
  if (!plan) throw new Refusal('--parallel runs the tasks of a plan side by side. Add --plan FILE.');
  if (!loop.work.base?.head) throw new Refusal('--parallel needs a git repository with a commit. Make one first.');
  if (loop.parallel && before?.settings.plan !== plan)
    throw new Refusal('A parallel loop keeps its plan. Edit that, or start another loop.');
  if (loop.parallel) return {};
  if (loop.tasks.current !== null) {
    throw new Refusal('A task is under way in this folder. Resume without --parallel, and add it once that is done.');
  }
  if (!checkedOut(loop.folder) && loop.settings.deliver === 'edit-only')
    throw new Refusal('--parallel lands tasks on a branch, and none is checked out. Run git switch --create NAME.');

  const unseen = loop.work.base.clean ? '' : ' They get the plan, but none of your other uncommitted changes.';
  const notices = [`Up to ${parallel} workers take the tasks, each in a worktree.${unseen}`, ...setupWarnings(loop)];
  const state = { branch: '', landed: '', plan: planOfWorkers(loop.folder, plan), base: null, workers: [] };
  return { notices, changes: { parallel: state, settings: { commit: true }, work: { good: null } } };
}

/** A check that fails for want of packages fails before each task too, and so would hold none of them back. */
function setupWarnings({ folder, settings }: Loop): string[] {
  const packages = PACKAGE_FOLDERS.find((name) =>
    [folder, treeOf(folder)].some((each) => existsSync(join(each, name))),
  );
  if (settings.setup || !packages) return [];
  return [
    `Warning: a new worktree has no ${packages}, and checks that need it cannot judge a task. Install it there with --setup CMD.`,
  ];
}

/** A worker has its copy where the person has the plan, unless that lies outside the repository. */
function planOfWorkers(folder: string, plan: string): string {
  const file = realpathSync(resolve(folder, plan));
  const fromTop = relative(realpathSync(treeOf(folder)), file);
  if (fromTop.startsWith('..') || isAbsolute(fromTop)) return `${PLAN_COPIES}/${basename(file)}`;
  return relative(realpathSync(folder), file).replaceAll('\\', '/');
}

function rules({ worker, settings }: Loop): string[] {
  if (!worker) return [];
  return [
    `You are worker ${worker.number}, in a git worktree of your own, and other agents do other tasks at the same time. ` +
      `Stay in this folder, do only your task, and mark it in this folder's ${settings.plan}. Ralph merges your work with theirs. ` +
      'Where you need a port or a database of your own, derive it from $RALPH_WORKER.',
  ];
}

async function judge(context: GateContext): Promise<GateResult> {
  const { loop, start } = context;
  const files = await context.snapshot();
  if (!files || !start || !loop.worker) throw new Error('the files could not be compared with what has landed');
  const marked = (await filesWithMarkers(shadowOf(loop), { from: start.tree, to: files.tree })).map(readable);
  const dropped = loop.worker.conflicts;
  if (marked.length + dropped.length === 0) return judgeOmissions(loop, files.tree);

  const lines = ['Not done: your work conflicts with work that has landed meanwhile. Your files now hold both.'];
  if (marked.length > 0)
    lines.push(`Resolve the conflict markers in these, so that both sides still work:\n${bullets(marked, 30)}`);
  if (dropped.length > 0) {
    lines.push(`These could not be merged, and are as they have landed. Redo your change:\n${bullets(dropped, 30)}`);
  }
  const detail = `a conflict in ${firstFew([...marked, ...dropped], 3).join(', ')}`;
  return { ...retry(detail, lines.join('\n')), changes: { worker: { conflicts: [] } } };
}

/** The checks would pass with files that no commit gets, and that go when the worktree does. */
async function judgeOmissions(loop: Loop, tree: string): Promise<GateResult> {
  const shadow = shadowOf(loop);
  const omitted = manifestOf(shadow, tree).leftOut.filter(([, why]) => why === 'large' || why === 'repository');
  if (omitted.length === 0) return pass('');
  const bare = (path: string) => readable(path).replace(/\/$/, '');
  const uncommitted = new Set((await uncommittedIn(shadow.cwd)).map(bare));
  const paths = omitted.map(([path]) => bare(path)).filter((path) => uncommitted.has(path));
  if (paths.length === 0) return pass('');
  return retry(
    `too large to land, or a repository of its own: ${firstFew(paths, 3).join(', ')}`,
    `Not done: Ralph cannot land a new file over 10 MB, or changes in a nested repository:\n${bullets(paths, 30)}\n` +
      'Remove or ignore what the work does not need. If it needs them, report being blocked: the task must run without --parallel.',
  );
}
