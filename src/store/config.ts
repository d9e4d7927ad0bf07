// `.claude/ralph.yaml`: the project's defaults.

import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Refusal } from '../base/errors.js';
import { treeOf } from '../base/locate.js';
import type { Settings } from '../loop/options.js';
import { load, writeChecks } from './config-yaml.js';
import { trustChecks, trustedPart } from './trust.js';

const fileIn = (folder: string): string => join(folder, '.claude', 'ralph.yaml');

/** The config of a folder, or else of the nearest one above it in the same repository. */
export function findConfig(folder: string): string | undefined {
  if (existsSync(fileIn(folder))) return fileIn(folder);
  const misnamed = fileIn(folder).replace(/yaml$/, 'yml');
  if (existsSync(misnamed)) throw new Refusal(`Ralph does not read ${misnamed}. Rename it to ralph.yaml.`);
  return folder === treeOf(folder) ? undefined : findConfig(dirname(folder));
}

/** For a loop whose config comes from a folder above its own. */
export function inheritedConfigNotice(folder: string): string | undefined {
  const file = findConfig(folder);
  if (!file || file === fileIn(folder)) return undefined;
  return `The checks and globs of ${file} apply in ${folder}, where the loop starts. Give that folder a config of its own, or start higher up.`;
}

/** What counts of it. */
export function readConfig(file: string | undefined): Partial<Settings> {
  return file ? trustedPart(file, load(file).settings).config : {};
}

export function untrustedNotice(file: string | undefined): string[] {
  const keys = file ? trustedPart(file, load(file).settings).untrusted : [];
  if (keys.length === 0) return [];
  return [
    `Not obeyed until you trust them: ${keys.join(', ')} in ${file}. Read them, and then: ralph configure --trust`,
  ];
}

/** Makes these the folder's checks, and returns the file that has them. */
export function storeChecks(folder: string, commands: string[]): string {
  writeChecks(fileIn(folder), commands);
  trustChecks(fileIn(folder), commands);
  return fileIn(folder);
}
