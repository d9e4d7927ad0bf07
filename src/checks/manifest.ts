// The package.json of the project.
import { join } from 'node:path';
import { textOf } from '../base/locate.js';

export interface Manifest {
  scripts?: Record<string, string | undefined>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  [key: string]: unknown;
}

export const manifestIn = (folder: string): Manifest | undefined => parseManifest(textOf(join(folder, 'package.json')));

export function parseManifest(text: string): Manifest | undefined {
  try {
    return { ...JSON.parse(text.replace(/^\ufeff/, '')) };
  } catch {
    // A broken package.json fails the check itself.
    return undefined;
  }
}
