// The temporary folder of one copy. Parts of it that are slow to make are kept as spares for the next copy, until this
// process ends. A kill leaves only such folders behind, which the next copy, resume or purge clears away.
import { mkdirSync, mkdtempSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { namesIn } from '../base/locate.js';
import { isAlive } from '../base/process.js';

/** What the user of a spare knew about each of its files, by the path inside it. */
export type Stamps = Map<string, string>;

interface Spare {
  key: string;
  folder: string;
  stamps: Stamps;
}

const FORCE = { recursive: true, force: true, maxRetries: 2 };
const spares: Spare[] = [];
let shelf: string | undefined;
let kept = 0;

export class Temporary {
  readonly folder: string;
  private readonly prefix: string;
  private readonly borrowed: Spare[] = [];

  constructor(loopId: string) {
    this.prefix = `ralph-copy-${loopId}-`;
    removeAbandonedCopies();
    this.folder = this.newFolder();
  }

  /** Puts at `folder` what an earlier copy left under this key, if there is any. No two copies have it at once. */
  borrow(key: string, folder: string): Stamps {
    const index = spares.findIndex((spare) => spare.key === key);
    const [spare] = index < 0 ? [] : spares.splice(index, 1);
    const stamps = spare && move(spare.folder, folder) ? spare.stamps : new Map();
    this.borrowed.push({ key, folder, stamps });
    return stamps;
  }

  keepSpares(): void {
    for (const spare of this.borrowed) {
      shelf ??= removedAtExit(this.newFolder());
      const folder = join(shelf, String(kept++));
      if (move(spare.folder, folder)) spares.push({ ...spare, folder });
    }
  }

  /** A check can leave files that cannot be removed. Its result still holds. */
  remove(): Promise<void> {
    return rm(this.folder, FORCE).catch(() => {});
  }

  private newFolder(): string {
    return realpathSync(mkdtempSync(join(tmpdir(), `${this.prefix}${process.pid}-`)));
  }
}

/** False if the folder is gone or in use. A spare only saves time, so the copy goes on without it. */
function move(from: string, to: string): boolean {
  try {
    mkdirSync(dirname(to), { recursive: true });
    renameSync(from, to);
    return true;
  } catch {
    return false;
  }
}

function removedAtExit(folder: string): string {
  process.once('exit', () => removeNow(folder));
  return folder;
}

/** A copy holds the project's ignored files, secrets among them, so none may outlast the process that made it for long. */
export function removeAbandonedCopies(): void {
  for (const name of namesIn(tmpdir())) {
    const maker = /^ralph-copy-\w+-(\d+)-/.exec(name)?.[1];
    if (maker && !isAlive({ pid: Number(maker) })) removeNow(join(tmpdir(), name));
  }
}

function removeNow(folder: string): void {
  try {
    rmSync(folder, FORCE);
  } catch {
    // The system clears its temporary folder in time.
  }
}
