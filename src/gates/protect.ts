// Protected files must end as they began.

import { hashFile } from '../base/globs.js';
import { bullets, firstFew, plural } from '../base/text.js';
import { committedOtherwise } from '../git/diff.js';
import { protectedFiles, protectFiles } from '../guard/protected.js';
import { fail, type Gate, type GateContext, type Preparation, pass, type Setup, type Verdict } from '../loop/gate.js';
import type { Loop } from '../loop/loop.js';

export const gate: Gate = {
  when: ['task', 'try', 'claim'],
  options: ['protect'],
  prepare,
  rules: ({ settings }) => [`Leave these files as they are: ${settings.protect.join(', ')}`],
  judge,
};

async function prepare(loop: Loop, { before }: Setup): Promise<Preparation> {
  protectFiles(loop, before);
  return {};
}

async function judge({ loop }: GateContext): Promise<Verdict> {
  const hashes = protectedFiles.read(loop);
  const inCommits = new Set(loop.work.base ? await committedOtherwise(loop.folder, loop.work.base.head) : []);
  const changes = Object.entries(hashes).flatMap(([file, hash]) => {
    const now = hashFile(loop.folder, file);
    if (now !== hash) return [`${file} (${now ? 'changed' : 'deleted'})`];
    return inCommits.has(file) ? [`${file} (changed in a commit)`] : [];
  });
  if (changes.length === 0) return pass(`${plural(Object.keys(hashes).length, 'file')} unchanged`);
  return fail(
    firstFew(changes, 3).join(', '),
    `Not done: these files are protected. Put them back as they were at the start, and solve the task another way:\n${bullets(changes, 30)}`,
  );
}
