// Where a loop's secrets are, besides the environment: in the project's env files, and in the commands that it runs.

import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { decode } from '../base/files.js';
import { namesIn, treeOf } from '../base/locate.js';
import { ignoredCopiesOf } from '../base/private-folder.js';
import { isEnvFile, learnCommand, learnEnvFile } from '../base/secrets.js';
import type { Loop } from '../loop/loop.js';

const known = new Set<string>();

/** Reads the files once in each process, unless told to read them `again`. */
export function learnSecretsOf(loop: Loop, again = false): void {
  const { verify, setup, minimize, maximize } = loop.settings;
  for (const command of [...verify.map(({ run }) => run), setup, minimize, maximize]) learnCommand(command ?? '');
  if (known.has(loop.id) && !again) return;
  known.add(loop.id);
  const copies = ignoredCopiesOf(loop);
  const kept = existsSync(copies) ? readdirSync(copies, { recursive: true, encoding: 'utf8' }) : [];
  const top = treeOf(loop.folder);
  const nearby = [loop.folder, top].flatMap((folder) => namesIn(folder).map((name) => join(folder, name)));
  // What the agent makes up for a test is no secret.
  const ofPerson = nearby.filter((file) => isEnvFile(basename(file)) && !isYounger(file, loop));
  const ignored = kept.flatMap((path) => [join(copies, path), join(top, path)]);
  for (const file of [...ofPerson, ...ignored.filter((each) => isEnvFile(basename(each)))]) {
    try {
      if (statSync(file).isFile()) learnEnvFile(decode(readFileSync(file)));
    } catch {
      // It is gone, or cannot be read.
    }
  }
}

const isYounger = (file: string, { started_at }: Loop): boolean =>
  basename(file) !== '.env' && (statSync(file, { throwIfNoEntry: false })?.birthtimeMs ?? 0) > Date.parse(started_at);
