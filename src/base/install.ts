// The folder that Ralph is installed in. This file must load when no package is there.
import { existsSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { textOf } from './locate.js';

/** One line of `ralph doctor`. */
export interface Diagnosis {
  ok: boolean;
  text: string;
}

export const ROOT = join(__dirname, '../..');

/** The folders of the plugin that a host runs or reads. */
const PLUGIN_FOLDERS = ['commands', 'dist', 'hooks', 'skills'];

export const manifest = (): { version: string; dependencies: object } => JSON.parse(textOf(join(ROOT, 'package.json')));

export function diagnosePackages(root: string, label: string): Diagnosis {
  const folders = createRequire(join(root, 'package.json')).resolve.paths('yaml') ?? [];
  const isInstalled = (name: string) => folders.some((folder) => existsSync(join(folder, name)));
  const missing = Object.keys(manifest().dependencies).filter((name) => !isInstalled(name));
  if (missing.length === 0) return { ok: true, text: `${label} has its packages` };
  const names = missing.length > 3 ? `${missing.length} of its npm packages` : missing.join(', ');
  // Codex skips the hooks of a plugin that holds a symbolic link.
  const fix = `npm install --ignore-scripts --no-bin-links --prefix "${root}"`;
  const cause = 'as happens when a plugin is added from a local folder or without a network';
  return { ok: false, text: `${label} lacks ${names}, ${cause}. Run: ${fix}` };
}

/** What to tell the person if this install cannot run for want of packages. */
export function missingPackages(): string | undefined {
  if (!existsSync(join(ROOT, 'package.json'))) return undefined;
  const { ok, text } = diagnosePackages(ROOT, 'Ralph');
  return ok ? undefined : text;
}

export function exitIfPackagesAreMissing(): void {
  const problem = missingPackages();
  if (!problem) return;
  console.error(problem);
  process.exit(1);
}

/** Whether a host's copy of the plugin has every file of this install, unchanged. */
export function isCurrentCopy(copy: string): boolean {
  const entries = PLUGIN_FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  );
  const files = entries.filter((name) => /\.(js|json|md)$/.test(name));
  return files.every((file) => textOf(join(copy, file)) === textOf(join(ROOT, file)));
}
