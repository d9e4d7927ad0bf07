// A new worktree has only what is committed. If the checks need more than that, nothing can be proven there.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../base/errors.js';
import { namesIn } from '../base/locate.js';
import { firstFew, inert } from '../base/text.js';
import { isClean } from '../git/run.js';
import { notCheckedOut } from '../git/worktree.js';
import type { Loop } from '../loop/loop.js';
import { type Check, milliseconds } from '../loop/values.js';
import { contextOf, keepBaseline, runBaseline } from './baseline.js';
import { type Result, storedResult } from './results.js';
import { type CheckResult, runUnrecorded } from './run.js';
import { siteOf } from './site.js';

const PACKAGES = /(?:^|\/)(?:node_modules|\.?venv|\.pnp\.cjs)\/?$/;
const INSTALLERS: [file: string, command: string][] = [
  ['pnpm-lock.yaml', 'pnpm install'],
  ['yarn.lock', 'yarn install'],
  ['bun.lock', 'bun install'],
  ['package-lock.json', 'npm ci'],
  ['uv.lock', 'uv sync'],
  ['poetry.lock', 'poetry install'],
  ['package.json', 'npm install'],
];

/**
 * Takes the baseline in a worktree that has just been set up, and refuses if a check does worse there than in `origin`,
 * the person's own folder. Worktrees of the same files need one trial between them.
 */
export async function tryChecksInWorktree(loop: Loop, origin: string, signal: AbortSignal): Promise<void> {
  const start = loop.work.good ?? loop.work.base;
  if (!start) return;
  const checks = loop.settings.verify.filter(({ final }) => !(final && loop.worker));
  for (const check of checks.filter((each) => !storedResult(loop, each, start.tree, 'baseline').find(loop))) {
    const here = await runBaseline(contextOf(loop, signal), check).catch((error) => {
      throw signal.aborted ? interruption() : error;
    });
    if (!here.passed) await ensureFailsInOrigin(loop, check, here, origin, signal);
    keepBaseline(loop, check, start, here);
  }
}

async function ensureFailsInOrigin(loop: Loop, check: Check, here: Result, origin: string, signal: AbortSignal) {
  const timeout = milliseconds(loop.settings.verify_timeout);
  const there = await runUnrecorded(check, siteOf({ ...loop, folder: origin, worker: undefined }), { timeout, signal });
  if (signal.aborted) throw interruption();
  if (!there.passed && !(lacksSomething(here) && !lacksSomething(there))) return;
  const how = there.passed
    ? 'passes in your folder and fails in a new worktree'
    : 'runs in your folder, and cannot in a new worktree';
  const lines = [`The check "${check.run}" ${how}, so no work could be judged there.`, here.output.trim()];
  throw new Refusal([...lines, await causeAndFix(loop, origin)].filter(Boolean).join('\n'));
}

async function causeAndFix({ folder, settings }: Loop, origin: string): Promise<string> {
  const { others, submodules } = await notCheckedOut(origin);
  const emptySubmodules = submodules.filter((path) => namesIn(join(folder, path)).length === 0);
  const absent = others.filter((path) => !existsSync(join(folder, path)) && !path.startsWith('.claude'));
  const lacking = [...emptySubmodules.map((path) => `the submodule ${path}`), ...absent];
  const sentences = lacking.length > 0 ? [`The worktree lacks ${inert(firstFew(lacking, 6).join(', '))}.`] : [];
  if (!(await isClean(origin)))
    sentences.push('It has none of your uncommitted changes: commit those that the check needs.');

  const steps = emptySubmodules.length > 0 ? ['git submodule update --init --recursive'] : [];
  const install = INSTALLERS.find(([file]) => existsSync(join(folder, file)))?.[1];
  if (install && absent.some((path) => PACKAGES.test(path))) steps.push(install);
  const example = steps.length > 0 ? steps.join(' && ') : `cp -R "$RALPH_ORIGIN/${exampleAmong(absent)}" .`;
  const lead = settings.setup ? 'Make --setup provide what the check needs' : 'Prepare each worktree with --setup';
  return [...sentences, `${lead}, as in: --setup '${example}'`].join(' ');
}

/** It is for the person to paste, so it holds nothing that a shell would run. */
const exampleAmong = (paths: string[]): string =>
  paths.map((path) => path.replace(/\/$/, '')).find((path) => /^[\w.-]+$/.test(path)) ?? 'FILE';

const lacksSomething = ({ problems }: CheckResult): boolean => problems?.missing !== undefined;

const interruption = () => new Refusal('The first run of the checks in the new worktree was interrupted.');
