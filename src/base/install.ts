// What any host needs of the folder that Ralph is installed in.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { textOf } from './locate.js';

/** One line of `ralph doctor`. */
export interface Diagnosis {
  ok: boolean;
  text: string;
}

export const ROOT = join(__dirname, '../..');

export const manifest = (): { version: string; dependencies: object } => JSON.parse(textOf(join(ROOT, 'package.json')));

export function diagnosePackages(root: string, label: string): Diagnosis {
  const folders = createRequire(join(root, 'package.json')).resolve.paths('yaml') ?? [];
  const missing = Object.keys(manifest().dependencies).filter(
    (name) => !folders.some((folder) => existsSync(join(folder, name))),
  );
  if (missing.length === 0) return { ok: true, text: `${label} has its packages` };
  // Codex skips the hooks of a plugin that holds a symbolic link.
  return {
    ok: false,
    text: `${label} lacks ${missing.join(', ')}. Run: npm install --ignore-scripts --no-bin-links --prefix "${root}"`,
  };
}
