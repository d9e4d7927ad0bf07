// The result of a check on the present files or on earlier ones. Results are remembered by the content of the files.

import { createHash, randomUUID } from 'node:crypto';
import type { Supervision } from '../base/job.js';
import { recordsOf } from '../base/locate.js';
import { changesBetween } from '../git/diff.js';
import { readable } from '../git/run.js';
import { shadowOf } from '../git/shadow.js';
import type { Loop, Snapshot } from '../loop/loop.js';
import { type Check, milliseconds } from '../loop/values.js';
import { gateFile } from '../store/gate-state.js';
import { type PartResult, whyUnreadable } from './compare.js';
import { type Content, inCopy } from './copy.js';
import { partsOf } from './parts.js';
import { type CheckResult, runCheck } from './run.js';
import { type Site, siteOf } from './site.js';

/** What it takes to run a loop's checks. */
export interface RunContext {
  readonly loop: Loop;
  supervision(timeout: number): Supervision;
  /** Throws if the person has stepped in. */
  ensureWanted(): void;
}

/** The same, for those who must know which files a check has seen. */
export interface CheckContext extends RunContext {
  /** The files as the last check left them. Null where Ralph cannot follow them. */
  snapshot(): Promise<Snapshot | null>;
}

export interface Result extends CheckResult {
  /** The content of the snapshot, for a result from the loop's own folder. One from a copy has none. */
  content?: string;
  /** Files that changed while it ran. New ones are left out, being most likely its own output. */
  changed?: string[];
  /** Of a check that failed, once somebody has needed them. */
  parts?: PartResult[];
  /** See `occasionOf`. */
  occasion?: string;
}

/** `baseline` is a result from the loop's folder too, which later runs on the same files do not replace. */
type Source = 'folder' | 'copy' | 'baseline';

const THIS_PROCESS = randomUUID();

/** What has run for a context since anything but a check last changed the files. */
const rounds = new WeakMap<CheckContext, { content?: string; results: Map<string, Result> }>();

/** Runs the check in the loop's folder, unless it has just run on this content. */
export async function resultNow(context: CheckContext, check: Check): Promise<Result> {
  const { loop } = context;
  const before = await context.snapshot();
  const round = rounds.get(context);
  const results = before && round?.content === before.content ? round.results : new Map<string, Result>();
  const stored = before && storedResult(loop, check, before.tree, 'folder').find(loop);
  const isCurrent = stored?.occasion === occasionOf(loop) && stored.content === before?.content;
  const known = results.get(check.run) ?? (isCurrent && stored.passed && !stored.changed?.length ? stored : undefined);
  if (known) return known;

  const ran = await runAt(context, check, siteOf(loop), logOf(loop, 'checks'));
  const after = await context.snapshot();
  if (!before || !after) return ran;
  const result = { ...ran, occasion: occasionOf(loop), changed: await changedBetween(loop, before, after) };
  const holdsFor = result.changed.length === 0 && after.tree !== before.tree ? [before, after] : [before];
  for (const { tree, content } of holdsFor)
    storedResult(loop, check, tree, 'folder').write(loop, { ...result, content });
  rounds.set(context, { content: after.content, results: results.set(check.run, result) });
  return result;
}

/** The same, with the parts of a check that fails. */
export async function resultNowInParts(context: CheckContext, check: Check): Promise<Result> {
  const { loop } = context;
  const whole = await resultNow(context, check);
  if (whole.passed || whole.parts) return whole;
  const result = await withParts(context, whole, siteOf(loop), logOf(loop, 'checks'));
  const after = await context.snapshot();
  if (after) storedResult(loop, check, after.tree, 'folder').write(loop, { ...result, content: after.content });
  const results = rounds.get(context)?.results ?? new Map<string, Result>();
  rounds.set(context, { content: after?.content, results: results.set(check.run, result) });
  return result;
}

export const rememberedOn = (loop: Loop, check: Check, { tree }: Content): Result | undefined =>
  storedResult(loop, check, tree, 'folder').find(loop) ??
  storedResult(loop, check, tree, 'baseline').find(loop) ??
  storedResult(loop, check, tree, 'copy').find(loop);

/** `purpose` names the log. */
export async function resultInCopy(
  context: RunContext,
  check: Check,
  files: Content,
  purpose: string,
  { inParts = false } = {},
): Promise<Result> {
  const { loop } = context;
  const stored = storedResult(loop, check, files.tree, 'copy');
  const known = stored.find(loop);
  if (known?.occasion === occasionOf(loop) && (!inParts || known.passed || known.parts)) return known;
  const log = logOf(loop, purpose);
  const ran = await inCopy(loop, files, async (site) => {
    const whole = await runAt(context, check, site, log);
    return inParts ? withParts(context, whole, site, log) : whole;
  });
  const result = { ...ran, occasion: occasionOf(loop) };
  stored.write(loop, result);
  return result;
}

/** A result that was cut short by the person is no result, so this throws then. */
export async function runAt(context: RunContext, check: Check, site: Site, log: string): Promise<CheckResult> {
  const allowed = milliseconds(context.loop.settings.verify_timeout);
  const result = await runCheck(check, { ...site, log, supervision: () => context.supervision(allowed) });
  context.ensureWanted();
  return result;
}

/** Runs each part of a check that has failed. It stops at a failure that cannot be compared, which excuses nothing. */
export async function withParts(context: RunContext, whole: Result, site: Site, log: string): Promise<Result> {
  if (whole.passed) return whole;
  const { sandbox } = context.loop.settings.verify.find(({ run }) => run === whole.command) ?? {};
  const all = await partsOf(whole.command, site.folder);
  const retries = whole.tries - 1;
  const parts: PartResult[] = [];
  for (const { text, run, env, kind, goesFurther, hidesRest } of all) {
    const hasRun = whole.timedOut || (all.length === 1 && !goesFurther);
    const ran = hasRun
      ? whole
      : await runAt(context, { run, retries, sandbox }, { ...site, env: { ...site.env, ...env } }, log);
    const { passed, timedOut, tests, problems, output } = ran;
    const part = { text, kind, passed, timedOut, hidesRest, tests, problems, output };
    parts.push(part);
    if (!passed && whyUnreadable(part)) break;
  }
  return { ...whole, parts };
}

/** One file for each result, so that looking one up takes no longer as they add up. */
export function storedResult({ settings }: Loop, check: Check, tree: string, source: Source) {
  const parts = JSON.stringify([check.run, settings.verify_timeout, tree, source]);
  const name = createHash('sha256').update(parts).digest('hex').slice(0, 32);
  return gateFile<Result>(`results/${name}`, (z) => z.never('it is not as Ralph wrote it, and can be deleted'));
}

export const logOf = (loop: Loop, purpose: string): string => recordsOf(loop, `${purpose}-${loop.iteration}.log`);

/**
 * No snapshot holds ignored files or the environment. Both can change whenever the agent works or the loop is resumed,
 * so a result stands for the present only within one iteration of one process, in one folder.
 */
const occasionOf = ({ iteration, folder }: Loop): string => `${THIS_PROCESS} ${iteration} ${folder}`;

async function changedBetween(loop: Loop, before: Snapshot, after: Snapshot): Promise<string[]> {
  if (before.tree === after.tree) return [];
  const changes = await changesBetween(shadowOf(loop), before.tree, after.tree, false);
  return changes.filter(({ status }) => status !== 'A').map(({ path }) => readable(path));
}
