// A command for the person to type at a terminal.
import { join } from 'node:path';
import { ROOT } from '../base/install.js';
import { platform } from '../base/platform.js';
import { findProgram } from '../base/program.js';
import { flagOf, type Given } from '../loop/options.js';
import type { Check } from '../loop/values.js';

export function commandLine(words: string[], given: Given): string {
  // Someone who has installed only the plugin has no `ralph` on the PATH.
  const program = findProgram('ralph', process.cwd()) ? ['ralph'] : ['node', join(ROOT, 'dist', 'bin', 'ralph.js')];
  const flags = Object.entries(given).flatMap(([key, value]) => flagsFor(key, value));
  return [...program, ...words, ...flags].map(platform.quote).join(' ');
}

function flagsFor(key: string, value: unknown): string[] {
  if (value === undefined || value === false) return [];
  if (value === true) return [flagOf(key)];
  const values = [value ?? []].flat() as (string | number | Check)[];
  if (values.length === 0) return [flagOf(`no_${key}`)];
  return values.flatMap((each) => [flagOf(key), typeof each === 'object' ? each.run : String(each)]);
}
