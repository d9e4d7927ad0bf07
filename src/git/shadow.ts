// Each loop has a git folder of its own over the same files. It has its own index, no hooks and no filters, so the
// person's HEAD, index and stash are never touched, files are stored byte for byte, and no repository is needed.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import type { Place } from '../loop/loop.js';
import { type Repository, recordsOf, repositoryOf, textOf } from '../store/locate.js';
import { OWN_FILES } from './ignore.js';

export interface Shadow {
  /** The top of the files. */
  cwd: string;
  env: NodeJS.ProcessEnv & { GIT_INDEX_FILE: string };
  repository: Repository | undefined;
  /** Its objects go into the repository, where a ref can keep them. */
  shared: boolean;
}

export const NO_HOOKS = ['-c', 'core.hooksPath=/dev/null'];

const BULK = ['node_modules/', '.venv/', 'venv/', '__pycache__/', 'target/'];

export function shadowOf(place: Place): Shadow {
  const dir = recordsOf(place, 'git');
  const cwd = resolve(place.folder, textOf(join(dir, 'top')));
  const repository = repositoryOf(place.folder);
  const objects = repository && !existsSync(join(dir, 'objects')) ? join(repository.commonDir, 'objects') : undefined;
  const env = { GIT_DIR: dir, GIT_WORK_TREE: cwd, GIT_INDEX_FILE: join(dir, 'index'), GIT_OBJECT_DIRECTORY: objects };
  return { cwd, env, repository, shared: objects !== undefined };
}

export function createShadow(place: Place, share: boolean): void {
  const dir = recordsOf(place, 'git');
  const repository = repositoryOf(place.folder);
  const fromHere = (from: string, name: string) =>
    relative(from, join(repository?.commonDir ?? '', name)).replaceAll('\\', '/');
  const sha256 = repository && /objectformat\s*=\s*sha256/i.test(textOf(join(repository.commonDir, 'config')));
  const config = [
    repository ? `[include]\npath = ${JSON.stringify(fromHere(dir, 'config'))}` : '',
    `[core]\nrepositoryformatversion = 1\nbare = false\nfilemode = ${process.platform !== 'win32'}\nhooksPath = /dev/null`,
    ...['autocrlf', 'fsmonitor', 'splitIndex', 'sparseCheckout', 'ignoreStat', 'quotePath'].map(
      (key) => `${key} = false`,
    ),
    sha256 ? '[extensions]\nobjectformat = sha256' : '',
  ];
  const files = {
    top: relative(place.folder, repository?.top ?? place.folder),
    HEAD: 'ref: refs/heads/none\n',
    config: `${config.join('\n')}\n`,
    'info/attributes': '* -text -filter -ident -working-tree-encoding\n',
    'info/exclude': [...OWN_FILES, '**/.claude/worktrees/', ...(repository ? [] : BULK), ''].join('\n'),
    'refs/heads/.keep': '',
    ...(!(repository && share) && {
      'objects/info/alternates': repository ? fromHere(join(dir, 'objects'), 'objects') : '',
    }),
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(join(dir, name, '..'), { recursive: true });
    writeFileSync(join(dir, name), text);
  }
}
