// Protected files must end as they began.

import { Refusal } from '../base/errors.js';
import { hashFile, matchFiles } from '../base/globs.js';
import { bullets, firstFew, plural } from '../base/text.js';
import { committedOtherwise } from '../git/diff.js';
import {
  type Gate,
  type GateContext,
  type GateResult,
  type Preparation,
  pass,
  retry,
  type Setup,
} from '../loop/gate.js';
import type { Loop } from '../loop/loop.js';
import { gateFile } from '../store/gate-state.js';

export const gate: Gate = {
  when: ['task', 'try', 'claim'],
  options: ['protect'],
  prepare,
  rules: ({ settings }) => [`Leave these files as they are: ${settings.protect.join(', ')}`],
  judge,
};

const originals = gateFile('protect', (z) => z.record(z.string(), z.string().optional()));

export async function prepare(loop: Loop, { before }: Setup): Promise<Preparation> {
  const files = loop.settings.protect.flatMap((glob) => {
    const matches = matchFiles(loop.folder, glob);
    if (matches.length > 0) return matches;
    throw new Refusal(`--protect ${glob} matches no file in ${loop.folder}. Check the glob; **/ reaches into folders.`);
  });
  const now = Object.fromEntries(files.map((file) => [file, hashFile(loop.folder, file)]));
  // New globs must not make a file that the agent has changed or deleted pass for an original.
  const allKept = before?.settings.protect.every((glob) => loop.settings.protect.includes(glob));
  const earlier = Object.entries((before && originals.find(loop)) ?? {});
  originals.write(loop, { ...now, ...Object.fromEntries(earlier.filter(([file]) => allKept || file in now)) });
  return {};
}

async function judge({ loop }: GateContext): Promise<GateResult> {
  const hashes = originals.read(loop);
  const inCommits = new Set(loop.work.base ? await committedOtherwise(loop.folder, loop.work.base.head) : []);
  const changes = Object.entries(hashes).flatMap(([file, hash]) => {
    const now = hashFile(loop.folder, file);
    if (now !== hash) return [`${file} (${now ? 'changed' : 'deleted'})`];
    return inCommits.has(file) ? [`${file} (changed in a commit)`] : [];
  });
  if (changes.length === 0) return pass(`${plural(Object.keys(hashes).length, 'file')} unchanged`);
  return retry(
    firstFew(changes, 3).join(', '),
    `Not done: these files are protected. Put them back as they were at the start, and solve the task another way:\n${bullets(changes, 30)}`,
  );
}
