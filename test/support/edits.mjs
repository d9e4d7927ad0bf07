// Changed files, as the guard's rules get them.
import { findingsIn, needsReading } from '../../dist/guard/rules/list.js';

export const file = (path, text) => (text === undefined ? undefined : { path, text });

export const edit = (path, before, after, newPath = path) => ({
  before: file(path, before),
  after: file(newPath, after),
});

/** The findings in those of the edits that the guard would read. */
export function findings(edits, { commands = ['npm test'], manifest = '', tests } = {}) {
  const checks = { commands, manifest };
  const isRead = ({ before, after }) => [before, after].some((side) => side && needsReading(side.path, checks));
  return findingsIn([edits].flat().filter(isRead), checks, tests);
}

export const found = (...args) => findings(...args).map(({ kind, file, line }) => `${kind} ${file}:${line}`);
