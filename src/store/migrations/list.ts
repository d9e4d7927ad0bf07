// The migrations. Each is loaded only when a loop of its format is opened.
import type * as Version1 from './version-1.js';
import type * as Version2 from './version-2.js';

export const migrations = {
  version1: (): typeof Version1 => require('./version-1.js'),
  version2: (): typeof Version2 => require('./version-2.js'),
};
