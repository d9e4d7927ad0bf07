// An editable install makes Python import the project from its real folder. PYTHONPATH comes first, and leads to the copy.
import { delimiter, dirname, join } from 'node:path';
import { namesIn, textOf } from '../base/locate.js';

export function editablePaths(folders: string[], relocate: (path: string) => string, given = ''): NodeJS.ProcessEnv {
  const environments = [...folders, process.env.VIRTUAL_ENV, process.env.CONDA_PREFIX];
  const installed = environments.flatMap((folder) => (folder ? sitePackagesOf(folder) : [])).flatMap(importRoots);
  const moved = installed.filter((path) => relocate(path) !== path).map(relocate);
  if (moved.length === 0) return {};
  return { PYTHONPATH: [given, ...new Set(moved)].filter(Boolean).join(delimiter) };
}

export function sitePackagesOf(environment: string): string[] {
  const versions = namesIn(join(environment, 'lib')).filter((name) => name.startsWith('py'));
  const folders = [...versions.map((version) => join('lib', version)), 'Lib'];
  return folders.map((folder) => join(environment, folder, 'site-packages'));
}

/** A .pth file lists folders to import from. A finder of setuptools maps each package to its own folder. */
function importRoots(sitePackages: string): string[] {
  return namesIn(sitePackages).flatMap((name) => {
    if (name.endsWith('.pth')) return textOf(join(sitePackages, name)).match(/^(?!import\b|#).+/gm) ?? [];
    if (!/^__editable__.*finder\.py$/.test(name)) return [];
    const mapping = /^MAPPING\b.*/m.exec(textOf(join(sitePackages, name)))?.[0] ?? '';
    return [...mapping.matchAll(/': '([^']+)'/g)].map(([, path = '']) => dirname(path.replaceAll('\\\\', '\\')));
  });
}
