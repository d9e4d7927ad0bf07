// The result of a check on the present files or on earlier ones. Results are remembered by the content of the files.

import { createHash } from 'node:crypto';
import { recordsOf } from '../base/locate.js';
import { changesBetween } from '../git/diff.js';
import { readable } from '../git/run.js';
import { shadowOf } from '../git/shadow.js';
import type { GateContext } from '../loop/gate.js';
import type { Loop, Snapshot } from '../loop/loop.js';
import { workerEnvironment } from '../loop/loop.js';
import { type Check, milliseconds } from '../loop/values.js';
import { gateFile } from '../store/gate-state.js';
import type { Content, Site } from './copy.js';
import { type CheckResult, runCheck } from './run.js';

/** What it takes to run a loop's checks. */
export type CheckContext = Pick<GateContext, 'loop' | 'snapshot' | 'supervision' | 'ensureWanted'>;

export interface Result extends CheckResult {
  /** The content of the snapshot, for a result from the loop's own folder. One from a copy has none. */
  content?: string;
  /** Files that changed while it ran. New ones are left out, being most likely its own output. */
  changed?: string[];
}

/** What has run for a context since anything but a check last changed the files. */
const rounds = new WeakMap<CheckContext, { content?: string; results: Map<string, Result> }>();

/**
 * Runs the check in the loop's folder, unless it has passed on this content. An earlier iteration's failure is never
 * reused, since its cure can lie in what no snapshot holds, such as a package that is now installed.
 */
export async function resultNow(context: CheckContext, check: Check): Promise<Result> {
  const { loop } = context;
  const before = await context.snapshot();
  const round = rounds.get(context);
  const results = before && round?.content === before.content ? round.results : new Map<string, Result>();
  const remembered = before && storedResult(loop, check, before.tree, 'folder').find(loop);
  const holds = remembered?.passed && remembered.content === before?.content && !remembered.changed?.length;
  const known = results.get(check.run) ?? (holds ? remembered : undefined);
  if (known) return known;

  const log = recordsOf(loop, `checks-${loop.iteration}.log`);
  const ran = await runAt(context, check, { folder: loop.folder }, log);
  const after = await context.snapshot();
  if (!before || !after) return ran;
  const result = { ...ran, changed: await changedBetween(loop, before, after) };
  const holdsFor = result.changed.length === 0 && after.tree !== before.tree ? [before, after] : [before];
  for (const { tree, content } of holdsFor)
    storedResult(loop, check, tree, 'folder').write(loop, { ...result, content });
  rounds.set(context, { content: after.content, results: results.set(check.run, result) });
  return result;
}

export const rememberedOn = (loop: Loop, check: Check, { tree }: Content): Result | undefined =>
  storedResult(loop, check, tree, 'folder').find(loop) ?? storedResult(loop, check, tree, 'copy').find(loop);

/** `purpose` names the log. */
export async function resultInCopy(
  context: CheckContext,
  check: Check,
  files: Content,
  purpose: string,
): Promise<Result> {
  const { loop } = context;
  const stored = storedResult(loop, check, files.tree, 'copy');
  const known = stored.find(loop);
  if (known) return known;
  const log = recordsOf(loop, `${purpose}-${loop.iteration}.log`);
  const { inCopy } = await import('./copy.js');
  const result = await inCopy(loop, files, (site) => runAt(context, check, site, log));
  stored.write(loop, result);
  return result;
}

/** A result that was cut short by the person is no result, so this throws then. */
export async function runAt(context: CheckContext, check: Check, site: Site, log: string) {
  const allowed = milliseconds(context.loop.settings.verify_timeout);
  const env = { ...site.env, ...workerEnvironment(context.loop) };
  const result = await runCheck(check, { ...site, env, log, supervision: () => context.supervision(allowed) });
  context.ensureWanted();
  return result;
}

/** One file for each result, so that looking one up takes no longer as they add up. */
function storedResult({ settings }: Loop, check: Check, tree: string, place: 'folder' | 'copy') {
  const parts = JSON.stringify([check.run, settings.verify_timeout, tree, place]);
  const name = createHash('sha256').update(parts).digest('hex').slice(0, 32);
  return gateFile<Result>(`results/${name}`, (z) => z.never('it is not as Ralph wrote it, and can be deleted'));
}

async function changedBetween(loop: Loop, before: Snapshot, after: Snapshot): Promise<string[]> {
  if (before.tree === after.tree) return [];
  const changes = await changesBetween(shadowOf(loop), before.tree, after.tree, false);
  return changes.filter(({ status }) => status !== 'A').map(({ path }) => readable(path));
}
