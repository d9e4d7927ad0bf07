import Module from 'node:module';
import { join, sep } from 'node:path';

type Resolve = (request: string, parent: { path?: string } | undefined, ...rest: unknown[]) => string;

const ROOT = join(__dirname, '../..');

/**
 * For each import, Node probes the disk for endings, links and package.json files, which is half of the time that Ralph
 * takes to load. An import that names its file exactly needs none of that, so within Ralph and its packages this
 * answers it without looking.
 */
export function skipLookupsOfOwnModules(): void {
  const loader = Module as unknown as { _resolveFilename: Resolve };
  const lookUp = loader._resolveFilename;
  loader._resolveFilename = function (request, parent, ...rest) {
    const isExact = /^\.\.?\/.*\.c?js$/.test(request) && parent?.path?.startsWith(ROOT + sep);
    return isExact ? join(parent?.path ?? '', request) : lookUp.call(this, request, parent, ...rest);
  };
}
