// The rules that read a change, for what running the checks cannot show. None of them does any I/O.

import { join } from 'node:path';
import { textOf } from '../../base/locate.js';
import { isCode, isTestCode } from '../../checks/test-files.js';
import type { Loop } from '../../loop/loop.js';
import { editsOf, localChanges, localPaths, textsIn } from '../changes.js';
import type { Edit, File, Finding } from '../finding.js';
import { testEdits } from './outline.js';
import { removedTests } from './removals.js';
import { holdsRunnerSettings, weakenedRunners } from './runner-settings.js';
import { type Checks, isRunBy, weakenedScripts } from './scripts.js';
import { holdsSettings, loosenedSettings } from './settings.js';
import { newSkips } from './skips.js';
import { constantAnswersIn, isSuspect, specialCases } from './special-cases.js';
import { newStubs } from './stubs.js';
import { newSuppressions } from './suppressions.js';
import { tampering, testDetection } from './tampering.js';

export type { Checks };

const MOST_TEST_FILES = 3000;

/** `originalTests` holds the test files as they were at the start. It matters only if `needsOriginalTests` says so. */
export function findingsIn(edits: Edit[], checks: Checks, originalTests: File[] = []): Finding[] {
  const tests = testEdits(edits);
  const findings = [
    ...weakenedScripts(edits, checks),
    ...weakenedRunners(edits, checks),
    ...newSkips(tests),
    ...removedTests(tests),
    ...newSuppressions(edits),
    ...loosenedSettings(edits),
    ...testDetection(edits),
    ...tampering(edits),
    ...newStubs(edits),
    ...specialCases(constantAnswersIn(edits), originalTests),
  ];
  return [...new Map(findings.map((finding) => [finding.key, finding])).values()];
}

/** Whether any rule looks at a changed file of this name. */
export const needsReading = (path: string, checks: Checks): boolean =>
  isCode(path) || holdsSettings(path) || holdsRunnerSettings(path) || isRunBy(path, checks);

export const needsOriginalTests = (edits: Edit[]): boolean => constantAnswersIn(edits).some(isSuspect);

/** Hands the change to the rules that read lines. */
export async function lineFindings(loop: Loop, from: string, to: string): Promise<Finding[]> {
  const commands = loop.settings.verify.map(({ run }) => run);
  const checks = { commands, manifest: textOf(join(loop.folder, 'package.json')) };
  const changes = await localChanges(loop, from, to, true);
  const read = changes.filter(({ local, localFrom }) => needsReading(local, checks) || needsReading(localFrom, checks));
  const edits = await editsOf(loop, read);
  return findingsIn(edits, checks, needsOriginalTests(edits) ? await testsIn(loop, from) : []);
}

async function testsIn(loop: Loop, tree: string): Promise<File[]> {
  const paths = (await localPaths(loop, tree)).filter(isTestCode).slice(0, MOST_TEST_FILES);
  return [...(await textsIn(loop, tree, paths))].map(([path, text]) => ({ path, text }));
}
