// Each loop has a git folder of its own over the same files. It has its own index, no hooks and no filters, so the
// person's HEAD, index and stash are never touched, files are stored byte for byte, and no repository is needed. It has
// its own objects too, which no push can reach and no `git gc` takes. It can read the repository's.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { Refusal } from '../base/errors.js';
import { type Place, type Repository, repositoryOf, textOf } from '../base/locate.js';
import { platform } from '../base/platform.js';
import { privateFolderOf } from '../base/private-folder.js';
import { OWN_FILES } from './ignore.js';

export interface Shadow {
  /** The top of the files. */
  cwd: string;
  env: NodeJS.ProcessEnv & { GIT_DIR: string; GIT_INDEX_FILE: string };
  repository: Repository | undefined;
}

const BULK = ['node_modules/', '.venv/', 'venv/', 'target/'];
/** Python trusts bytecode by the size and the second of its source, so in a copy it would run other code. */
const NEVER_HELD = ['**/.claude/worktrees/', '__pycache__/'];
const OFF = ['bare', 'autocrlf', 'fsmonitor', 'splitIndex', 'sparseCheckout', 'ignoreStat', 'quotePath'];
const CORE = `[core]
repositoryformatversion = 1
filemode = ${platform.hasFileModes}
hooksPath = /dev/null
${OFF.map((key) => `${key} = false\n`).join('')}`;

export function shadowOf(place: Place): Shadow {
  const home = privateFolderOf(place);
  const dir = join(home.dir, 'git');
  // Anyone may have written the records, and a git config can name commands.
  if (!home.repository && (textOf(join(dir, 'config')) !== CORE || existsSync(join(dir, 'commondir'))))
    throw new Refusal(`The snapshots of loop ${place.id} are gone, or were not made here.`);
  const own = workerRepositoryOf(place) ?? home.repository;
  const [cwd, repository] = [own?.top ?? place.folder, own ?? repositoryOf(place.folder)];
  const index = join(dir, place.worker ? `index-${place.worker.number}` : 'index');
  // Git reads a quoted path as one, whatever it holds.
  const borrowed = repository && JSON.stringify(join(repository.commonDir, 'objects'));
  const env = { GIT_DIR: dir, GIT_WORK_TREE: cwd, GIT_INDEX_FILE: index, GIT_ALTERNATE_OBJECT_DIRECTORIES: borrowed };
  // Loops of earlier formats have none until they are first opened.
  if (existsSync(dir)) mkdirSync(join(dir, 'objects'), { recursive: true });
  return { cwd, env: { ...env, GIT_OBJECT_DIRECTORY: undefined }, repository };
}

/** Without its `.git` file, a worker's worktree would be taken for part of a repository further out. */
function workerRepositoryOf({ folder, worker }: Place): Repository | undefined {
  if (!worker) return undefined;
  const repository = repositoryOf(folder);
  if (repository?.top === resolve(worker.home, worker.top)) return repository;
  throw new Refusal(`The worktree of worker ${worker.number} is gone. A resume makes it anew.`);
}

export function createShadow(place: Place): void {
  const { dir: home, repository } = privateFolderOf(place);
  const dir = join(home, 'git');
  const configOfRepository = relative(dir, join(repository?.commonDir ?? '', 'config')).replaceAll('\\', '/');
  const sha256 = repository && /objectformat\s*=\s*sha256/i.test(textOf(join(repository.commonDir, 'config')));
  const files = {
    HEAD: 'ref: refs/heads/none\n',
    config: [
      repository ? `[include]\npath = ${JSON.stringify(configOfRepository)}\n` : '',
      CORE,
      sha256 ? '[extensions]\nobjectformat = sha256\n' : '',
    ].join(''),
    'info/attributes': '* -text -filter -ident -working-tree-encoding\n',
    'info/exclude': [...OWN_FILES, ...NEVER_HELD, ...(repository ? [] : BULK), ''].join('\n'),
    'refs/heads/.keep': '',
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(join(dir, name, '..'), { recursive: true });
    writeFileSync(join(dir, name), text);
  }
}

/** For objects that a commit or the person's index will name. It cannot read the loop's own. */
export function writingToRepository(shadow: Shadow): Shadow {
  const objects = shadow.repository && join(shadow.repository.commonDir, 'objects');
  return { ...shadow, env: { ...shadow.env, GIT_OBJECT_DIRECTORY: objects } };
}

/** Git stores no object that it can read already, and the repository may drop its copy. This view stores every one. */
export const withoutBorrowing = (shadow: Shadow): Shadow => ({
  ...shadow,
  env: { ...shadow.env, GIT_ALTERNATE_OBJECT_DIRECTORIES: undefined },
});

let scratchFiles = 0;

/** A name in the loop's git folder that nobody else uses. A repair removes the file if this process is killed. */
export const scratchFileOf = ({ env }: Shadow): string => join(env.GIT_DIR, `scratch.${process.pid}.${scratchFiles++}`);
