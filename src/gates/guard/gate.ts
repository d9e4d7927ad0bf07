// Looks for the usual ways to make checks pass falsely. Each finding goes back once; what remains is for the person.

import { relative } from 'node:path';
import { writeAtomically } from '../../base/files.js';
import { recordsOf, textOf } from '../../base/locate.js';
import { bullets, firstFew, plural } from '../../base/text.js';
import { changesBetween, readBlobs } from '../../git/diff.js';
import { readable } from '../../git/run.js';
import { shadowOf } from '../../git/shadow.js';
import type { Loop } from '../../loop/loop.js';
import { type Gate, type GateContext, type GateResult, pass, retry } from '../gate.js';
import { editedScripts, mayDefineChecks } from './scripts.js';
import { guardState } from './state.js';
import { type Edit, type Finding, mayHoldTests, weakenedTests } from './tests.js';

export const gate: Gate = { when: ['task', 'claim'], judge };

const MOST_OF_A_KIND = 8;

async function judge(context: GateContext): Promise<GateResult> {
  const { loop } = context;
  const now = await context.snapshot();
  if (!now || !loop.work.base) throw new Error('the files could not be compared with those at the start');
  const findings = await findingsBetween(loop, loop.work.base.tree, now.tree);
  const sent = new Set(guardState.of(loop).sent);
  const unsent = findings.filter(({ key }) => !sent.has(key));
  context.remember(guardState.set(loop, { findings: capped(findings) }));
  if (findings.length === 0) return pass('no test was weakened');

  const log = `guard-${loop.iteration}.log`;
  writeAtomically(recordsOf(loop, log), `${findings.map(describe).join('\n')}\n`);
  if (unsent.length === 0) return { ...pass(`${plural(findings.length, 'finding')} left for you to judge`), log };
  const changes = guardState.set(context.loop, { sent: [...sent, ...unsent.map(({ key }) => key)] });
  const feedback = `Not done yet: these changes could make the checks pass falsely. Undo each, or explain in your reply why it is right; the person will see what remains. All are listed in ${recordsOf(loop, log)}.`;
  return { ...retry(plural(unsent.length, 'finding'), `${feedback}\n${bullets(capped(unsent))}`), log, changes };
}

async function findingsBetween(loop: Loop, from: string, to: string): Promise<Finding[]> {
  const shadow = shadowOf(loop);
  const local = (path: string) => relative(loop.folder, `${shadow.cwd}/${readable(path)}`).replaceAll('\\', '/');
  const checks = {
    commands: loop.settings.verify.map(({ run }) => run),
    manifest: textOf(`${loop.folder}/package.json`),
  };
  const changes = (await changesBetween(shadow, from, to, true)).filter((change) =>
    [change.from, change.path].map(local).some((path) => mayHoldTests(path) || mayDefineChecks(path, checks)),
  );
  const blobs = await readBlobs(
    shadow,
    changes.flatMap(({ blob, oldBlob }) => [blob, oldBlob]),
  );
  const side = (path: string, blob: string) => ({
    path: local(path),
    text: String(blobs.get(blob)).replaceAll('\r\n', '\n'),
  });
  const edits = changes.map(
    (change): Edit => ({
      before: change.status === 'A' ? undefined : side(change.from, change.oldBlob),
      after: change.status === 'D' ? undefined : side(change.path, change.blob),
    }),
  );
  return [...editedScripts(edits, checks), ...weakenedTests(edits)];
}

/** Each kind has a cap of its own, so that hundreds of one kind cannot bury one of another. */
function capped(findings: Finding[]): string[] {
  const kinds = [...new Set(findings.map(({ kind }) => kind))];
  return kinds.flatMap((kind) =>
    firstFew(findings.filter((finding) => finding.kind === kind).map(describe), MOST_OF_A_KIND),
  );
}

const describe = ({ path, line, what }: Finding): string => `${path}:${line}: ${what}`;
