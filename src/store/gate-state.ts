// What a gate remembers. Each gate declares its own state here, with a schema, and no other code knows its shape.
import { join } from 'node:path';
import { messageOf, Refusal } from '../base/errors.js';
import type { Place } from '../base/locate.js';
import { privateFolderOf, workerFolderOf } from '../base/private-folder.js';
import type { Changes, Loop } from '../loop/loop.js';
import { check, type LazySchema, readChecked, writeChecked } from './checked-json.js';

/** State that is part of the loop, and so changes in the same write as the feedback that goes with it. */
export function gateState<T extends object, Blank = never>(
  name: string,
  schema: LazySchema<T>,
  blank: NoInfer<T> | Blank,
) {
  const checked = new WeakMap<object, T>();

  function of(loop: Loop): T | Blank {
    const stored = loop.gates[name];
    if (stored === undefined) return blank;
    try {
      const state = checked.get(stored as object) ?? check(stored, schema);
      checked.set(stored as object, state);
      return state;
    } catch (error) {
      throw new Refusal(
        `The ${name} state of loop ${loop.id} is damaged (${messageOf(error)}). Cancel it with --purge.`,
      );
    }
  }

  return {
    of,
    /** The changes that store these keys and keep the others. */
    set: (loop: Loop, values: Partial<T>): Changes => ({ gates: { [name]: { ...of(loop), ...values } } }),
  };
}

/** State that grows with the project, such as a hash of every protected file. It has a file of its own. */
export function gateFile<T>(name: string, schema: LazySchema<T>, { perWorker = false } = {}) {
  const folderOf = (place: Place) => (perWorker ? workerFolderOf(place) : privateFolderOf(place).dir);
  const fileOf = (place: Place) => join(folderOf(place), `${name}.json`);
  const find = (place: Place): T | undefined => readChecked(fileOf(place), schema);
  return {
    find,
    read(place: Place): T {
      const value = find(place);
      if (value !== undefined) return value;
      throw new Error(`${fileOf(place)} is missing. Resume with --${name} to start from the files as they are`);
    },
    write: (place: Place, value: T): void => writeChecked(fileOf(place), value),
  };
}
