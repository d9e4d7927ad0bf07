// Tries the checks before the person leaves. A new worktree has only what is committed, and a sandbox hides much of the
// machine. If a check needs more than that, nothing could be proven with it.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../base/errors.js';
import { namesIn } from '../base/locate.js';
import { platform } from '../base/platform.js';
import { firstFew, inert } from '../base/text.js';
import { isClean } from '../git/run.js';
import { notCheckedOut } from '../git/worktree.js';
import { type Loop, lastGoodFiles } from '../loop/loop.js';
import { type Check, milliseconds } from '../loop/values.js';
import { asOpenFlag, openingsFor } from '../sandbox/openings.js';
import { contextOf, describeResult, keepBaseline, runBaseline } from './baseline.js';
import { installCommandOf } from './managers.js';
import { type Result, storedResult } from './results.js';
import { type CheckResult, runUnrecorded } from './run.js';
import { siteOf } from './site.js';

const PACKAGES = /(?:^|\/)(?:node_modules|\.?venv|\.pnp\.cjs)\/?$/;

/**
 * Takes the baseline, and refuses if a check does worse than in `origin`, the person's own folder, or than outside the
 * sandbox. Worktrees of the same files need one trial between them. Returns what the person should know.
 */
export async function tryChecksAtStart(loop: Loop, origin: string, signal: AbortSignal): Promise<string[]> {
  const start = lastGoodFiles(loop);
  if (!start) return [];
  const notices: string[] = [];
  const checks = loop.settings.verify.filter(({ final }) => !(final && loop.worker));
  for (const check of checks.filter((each) => !storedResult(loop, each, start.tree, 'baseline').find(loop))) {
    let here = await runHere(loop, check, signal);
    if (!here.passed && origin !== loop.folder) here = await compareWithOrigin(loop, check, here, origin, signal);
    if (!here.passed) await ensureFailsOutside(loop, check, here, signal);
    if (!here.passed && loop.own_checks.includes(check.run)) notices.push(redOwnCheck(here));
    keepBaseline(loop, check, start, here);
  }
  return notices;
}

/** Nobody has typed this check, so it is not tried outside. */
const redOwnCheck = (result: Result): string =>
  `Warning: ${result.command} fails inside the sandbox before any work (${describeResult(result)}), so it shows less. ` +
  `If it passes for you, start with --verify ${platform.quote(result.command)}, and Ralph says what to --open.`;

const runHere = (loop: Loop, check: Check, signal: AbortSignal): Promise<Result> =>
  runBaseline(contextOf(loop, signal), check).catch((error) => {
    throw signal.aborted ? interruption() : error;
  });

/** Returns the result that stands for the worktree. A check that fails there only once does not cost the night. */
async function compareWithOrigin(loop: Loop, check: Check, first: Result, origin: string, signal: AbortSignal) {
  const timeout = milliseconds(loop.settings.verify_timeout);
  const there = await runUnrecorded(check, siteOf({ ...loop, folder: origin, worker: undefined }), { timeout, signal });
  if (signal.aborted) throw interruption();
  if (!there.passed && !(lacksSomething(first) && !lacksSomething(there))) return first;
  const here = first.timedOut ? first : await runHere(loop, check, signal);
  if (here.passed) return here;
  const how = there.passed
    ? 'passes in your folder and fails in a new worktree'
    : 'runs in your folder, and cannot in a new worktree';
  const lines = [`The check "${check.run}" ${how}, so no work could be judged there.`, here.output.trim()];
  throw new Refusal([...lines, await causeAndFix(loop, origin)].filter(Boolean).join('\n'));
}

/** A loop has trusted checks only until its first iteration, since the agent's code must not run outside. */
async function ensureFailsOutside(loop: Loop, check: Check, inside: Result, signal: AbortSignal): Promise<void> {
  if (!loop.sandbox?.trusted.includes(check.run) || check.sandbox === false) return;
  const timeout = milliseconds(loop.settings.verify_timeout);
  const outside = await runUnrecorded({ ...check, sandbox: false }, siteOf(loop), { timeout, signal });
  if (signal.aborted) throw interruption();
  const passes = ({ tests }: CheckResult) => tests?.passed ?? 0;
  if (!outside.passed && passes(outside) <= passes(inside)) return;
  const openings = openingsFor(loop, `${check.run}\n${inside.output}`).map(asOpenFlag);
  const fix =
    openings.length > 0
      ? `This may be what it needs: ${openings.join(' ')}`
      : 'Let through what it needs with --open read:PATH, write:PATH, host:DOMAIN, port:N or env:NAME';
  const lead = `The check "${check.run}" failed inside the sandbox, so Ralph tried it outside, where it ${outside.passed ? 'passes' : 'passes more tests'}. Inside, it said:`;
  throw new Refusal(
    [lead, inside.output.trim(), `${fix}\nOr go without a sandbox: --sandbox off`].filter(Boolean).join('\n'),
  );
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
  const install = (await installCommandOf(folder)) || (existsSync(join(folder, 'package.json')) && 'npm install');
  if (install && absent.some((path) => PACKAGES.test(path))) steps.push(install);
  const example = steps.length > 0 ? steps.join(' && ') : `cp -R "$RALPH_ORIGIN/${exampleAmong(absent)}" .`;
  const lead = settings.setup ? 'Make --setup provide what the check needs' : 'Prepare each worktree with --setup';
  return [...sentences, `${lead}, as in: --setup '${example}'`].join(' ');
}

/** It is for the person to paste, so it holds nothing that a shell would run. */
const exampleAmong = (paths: string[]): string =>
  paths.map((path) => path.replace(/\/$/, '')).find((path) => /^[\w.-]+$/.test(path)) ?? 'FILE';

const lacksSomething = ({ problems }: CheckResult): boolean => problems?.missing !== undefined;

const interruption = () => new Refusal('The first run of the checks was interrupted.');
