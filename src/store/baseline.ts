// What a gate must remember from the start of a loop, kept out of the state file because it can be large.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { writeAtomically } from '../base/files.js';
import type { Place } from '../base/locate.js';
import { textOf } from '../base/locate.js';
import { privateFolderOf } from '../base/private-folder.js';

export function baseline<T>(name: string) {
  const fileOf = (place: Place) => join(privateFolderOf(place).dir, `${name}.json`);
  return {
    exists: (place: Place): boolean => existsSync(fileOf(place)),
    read(place: Place): T {
      const text = textOf(fileOf(place));
      if (!text)
        throw new Error(`${fileOf(place)} is missing. Resume with --${name} to start from the files as they are`);
      return JSON.parse(text);
    },
    write: (place: Place, value: T): void => writeAtomically(fileOf(place), JSON.stringify(value)),
  };
}
