// What a parallel loop needs at its start.

import { existsSync, realpathSync } from 'node:fs';
import { basename, isAbsolute, join, relative, resolve } from 'node:path';
import { Refusal } from '../../base/errors.js';
import { treeOf } from '../../base/locate.js';
import { setupOf } from '../../checks/setup.js';
import { checkedOut } from '../../git/refs.js';
import type { Preparation, Setup, Stage } from '../../loop/gate.js';
import type { Loop } from '../../loop/loop.js';
import { PLAN_COPIES } from '../../work/plan/worker-copy.js';

export const stage: Stage = { options: ['parallel', 'plan'], prepare, rules };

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
  const notices = [
    `Up to ${parallel} workers take the tasks, each in a worktree.${unseen}`,
    ...(await setupWarnings(loop)),
  ];
  const state = { branch: '', landed: '', plan: planOfWorkers(loop.folder, plan), base: null, workers: [] };
  return { notices, good: null, changes: { parallel: state, settings: { commit: true } } };
}

/** A check that fails for want of packages fails before each task too, and so would hold none of them back. */
async function setupWarnings(loop: Loop): Promise<string[]> {
  const { folder } = loop;
  const packages = PACKAGE_FOLDERS.find((name) =>
    [folder, treeOf(folder)].some((each) => existsSync(join(each, name))),
  );
  if (!packages || (await setupOf(loop))) return [];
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
