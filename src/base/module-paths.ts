import Module from 'node:module';
import { dirname, join } from 'node:path';

type Resolve = (request: string, parent: { path?: string } | undefined, ...rest: unknown[]) => string;

const DIST = dirname(__dirname);

/**
 * For each import, Node probes the disk for endings, links and package.json files, which is half of the time that Ralph
 * takes to load. Our own imports name their file exactly, so this answers them without looking.
 */
export function skipLookupsOfOwnModules(): void {
  const loader = Module as unknown as { _resolveFilename: Resolve };
  const lookUp = loader._resolveFilename;
  loader._resolveFilename = function (request, parent, ...rest) {
    const isOwn = request.startsWith('.') && request.endsWith('.js') && parent?.path?.startsWith(DIST);
    return isOwn ? join(parent?.path ?? '', request) : lookUp.call(this, request, parent, ...rest);
  };
}
