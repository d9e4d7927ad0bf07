// Hands the change to the rules that read lines.
import { join } from 'node:path';
import { textOf } from '../base/locate.js';
import { isTestCode } from '../checks/test-files.js';
import type { Loop } from '../loop/loop.js';
import { editsOf, localChanges, localPaths, textsIn } from './changes.js';
import type { File, Finding } from './finding.js';
import { findingsIn, needsOriginalTests, needsReading } from './rules/list.js';

const MOST_TEST_FILES = 3000;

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
