// A verdict holds for what is committed. So the work must not rest on a file that its commit will lack.

import { rmSync } from 'node:fs';
import { posix, relative, resolve } from 'node:path';
import { bullets, firstFew } from '../base/text.js';
import { worksInCopy } from '../checks/baseline.js';
import { inCopy } from '../checks/copy.js';
import { outcomesOf } from '../checks/outcomes.js';
import { logOf, resultInCopy, runAt } from '../checks/results.js';
import { isCode, isProse } from '../checks/test-files.js';
import { type Change, changesBetween } from '../git/diff.js';
import { applyChange } from '../git/merge-trees.js';
import { onDisk, within } from '../git/paths.js';
import { type RawPath, readable } from '../git/run.js';
import { shadowOf } from '../git/shadow.js';
import { entriesOf } from '../git/trees.js';
import { worktreeOf } from '../git/worktree.js';
import { editsOf, localChanges } from '../guard/changes.js';
import { fail, type Gate, type GateContext, pass, type Verdict } from '../loop/gate.js';
import type { Loop, Snapshot } from '../loop/loop.js';
import { ignoredAtStart, ignoredRootsAtStart } from '../steps/ignored-files.js';
import { CommitFilter } from '../steps/left-out.js';
import { describeUnkept, type Unkept, unkeptIn } from '../steps/unkept.js';
import { Authors } from '../steps/whose.js';

export const gate: Gate = { when: ['task', 'try', 'claim'], slow: true, judge };

const MOST_SEARCHED = 1000;

async function judge(context: GateContext): Promise<Verdict> {
  const files = await context.snapshot();
  const { loop, start } = context;
  if (!files || !start) return pass();
  const { exposed, secret } = await secretsAmong(
    loop,
    await changesBetween(shadowOf(loop), start.tree, files.tree, false),
    files,
  );
  if (exposed.length > 0) {
    return fail(
      `a secret in ${exposed[0]}`,
      `Not done: these files would be committed with the value of a secret in them. Read it from the environment instead:\n${bullets(exposed, 10)}`,
    );
  }

  const restsOnPerson = await needOfPersonsWork(context, start, files);
  if (restsOnPerson) return restsOnPerson;

  const unkept = await agentsUnkept(loop, files);
  const beyondReach = unkept.filter(
    ({ why }) => why === 'changes in a submodule' || (loop.worker && why !== 'ignored by git'),
  );
  if (beyondReach.length > 0) {
    return fail(
      `too large to land, or a repository of its own: ${describeUnkept(beyondReach)}`,
      `Not done: Ralph cannot commit ${describeUnkept(beyondReach)}. Undo or ignore what the work does not need. If it needs that, report being blocked.`,
    );
  }
  const lacking = [...unkept.map(({ path }) => path), ...secret];
  if (lacking.length === 0) return pass();
  const names = [describeUnkept(unkept), ...secret.map((path) => `${readable(path)} (holds a secret)`)]
    .filter(Boolean)
    .join(', ');
  const check = await checkThatNeeds(context, files, lacking);
  if (!check) return pass(`its commit lacks ${names}`);
  return fail(
    `${check} passes only with files that the commit lacks: ${names}`,
    `Not done: the check \`${check}\` fails without these files, which cannot be committed: ${names}. ` +
      'If an ignore rule has caught your source, mend the rule. Otherwise make the work do without them, or report being blocked.',
  );
}

/** A new file with a secret stays out of the commit. One that is committed already cannot. */
async function secretsAmong(loop: Loop, changes: Change[], { head }: Snapshot) {
  const filter = new CommitFilter(loop);
  const found = { exposed: [] as string[], secret: [] as RawPath[] };
  for (const { path } of changes.filter(({ status }) => status !== 'D').slice(0, MOST_SEARCHED)) {
    if (!(await filter.holdsSecret(path))) continue;
    const isCommitted = (await entriesOf(shadowOf(loop), head)).has(path);
    if (isCommitted) found.exposed.push(readable(path));
    else found.secret.push(path);
  }
  return found;
}

/** A build writes new files into a folder that was ignored from the start, so there only an editing tool makes source. */
async function agentsUnkept(loop: Loop, files: Snapshot): Promise<Unkept[]> {
  const unkept = (await unkeptIn(loop, files)).filter(
    ({ isAgents, why }) => isAgents || (loop.worker && why !== 'ignored by git'),
  );
  if (unkept.length === 0) return [];
  const [isPersons, isInOldFolder] = [ignoredAtStart(loop), within(ignoredRootsAtStart(loop))];
  const named = new Authors(loop).namedSince(0);
  return unkept.filter(({ path }) => !isPersons(path) && (named.has(path) || !isInOldFolder(path)));
}

/** The first check that passes in the folder, and fails without these files. */
async function checkThatNeeds(context: GateContext, files: Snapshot, lacking: RawPath[]): Promise<string | undefined> {
  const { loop } = context;
  const passing = (await outcomesOf(context)).filter(({ result }) => result.passed);
  if (passing.length === 0) return undefined;
  return inCopy(loop, files, async (site) => {
    const top = resolve(site.folder, relative(loop.folder, shadowOf(loop).cwd));
    for (const path of lacking) rmSync(onDisk(top, path), { recursive: true, force: true });
    for (const { check, result } of passing) {
      const without = await runAt(context, check, site, logOf(loop, 'committed'));
      if (!without.passed && (await worksInCopy(context, check, result))) return check.run;
    }
    return undefined;
  });
}

/** What the person has not committed stays out of the commit, and so does a change that overlaps with it. */
async function needOfPersonsWork(context: GateContext, start: Snapshot, files: Snapshot): Promise<Verdict | undefined> {
  const { loop } = context;
  const { head } = files;
  if (!head || loop.worker || worktreeOf(loop)) return undefined;
  const involved = await personsFilesInvolved(loop, start, files);
  if (involved.length === 0) return undefined;

  const commit = await applyChange(shadowOf(loop), { from: start.tree, to: files.tree }, head);
  for (const { check, result } of (await outcomesOf(context)).filter(({ result }) => result.passed)) {
    const passesOn = async (tree: string) => (await resultInCopy(context, check, { tree, head }, 'committed')).passed;
    if ((await passesOn(commit.tree)) || !(await worksInCopy(context, check, result))) continue;
    const isMendedByPerson = !(await passesOn(head)) && (await passesOn(start.tree));
    if (isMendedByPerson) continue;
    const names = firstFew(involved, 10).join(', ');
    return fail(
      `${check.run} passes only with your uncommitted work in ${names}`,
      `Not done: the check \`${check.run}\` would fail on your commit. The person has uncommitted work in ${names}. ` +
        'That stays out of the commit, and so does any change of yours to a new file of theirs, or on or next to their lines. ' +
        'Leave their work as it is, and do not commit it. Make yours do without it, or report being blocked, so that they can commit it.',
    );
  }
  return undefined;
}

/** The person's uncommitted files that the work has changed too, or whose names its code has in it. */
async function personsFilesInvolved(loop: Loop, start: Snapshot, files: Snapshot): Promise<string[]> {
  const changed = async (from: string, to: string) =>
    (await localChanges(loop, from, to, false)).filter(({ local }) => !isProse(local) && local !== loop.settings.plan);
  const persons = start.head ? await changed(start.head, start.tree) : [];
  if (persons.length === 0) return [];
  const work = (await changed(start.tree, files.tree)).slice(0, MOST_SEARCHED);
  const code = await editsOf(
    loop,
    work.filter(({ local }) => isCode(local)),
  );
  const words = new Set(code.flatMap(({ after }) => after?.text.match(/[\w-]+/g) ?? []));
  return persons
    .map(({ local }) => local)
    .filter((file) => work.some(({ local }) => local === file) || words.has(importedAs(file)));
}

/** A word that code has in it if it uses this file. */
function importedAs(file: string): string {
  const [name = ''] = posix.basename(file).match(/[\w-]+/) ?? [];
  return ['index', '__init__', 'mod'].includes(name) ? posix.basename(posix.dirname(file)) : name;
}
