import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { expect, test } from 'vitest';
import { blankManifest, updatedModes } from '../../dist/git/manifest.js';
import { COMPLETE, project } from '../support/project.mjs';
import { WINDOWS } from '../support/sandbox.mjs';
import { nightLoop } from '../support/undo.mjs';

const megabytes = (count) => Buffer.alloc(count * 2 ** 20);

/** Root can read anything, so its programs give that power up. */
function obeyPermissions(box) {
  if (process.getuid() !== 0) return;
  const { spawn } = box;
  box.spawn = (file, args, options) =>
    spawn('setpriv', ['--bounding-set=-dac_override,-dac_read_search', file, ...args], options);
}

const ignoredByProject = (box) => box.edits({ '.gitignore': '.env\n', '.env': 'secret' })();
const ignoredLocally = (box) => box.edits({ '.git/info/exclude': '.env\n', '.env': 'secret' })();
const forceAdd = (box) => box.git('add', '-f', '.env');
const unignore = (box) => box.write('.git/info/exclude', '');

const cases = [
  ['ignored, then added by force', '.env', ignoredByProject, forceAdd],
  ['in info/exclude, then taken out of it', '.env', ignoredLocally, unignore],
  ['too large, then shrunk', 'big', (box) => box.write('big', megabytes(12)), (box) => box.write('big', megabytes(9))],
  [
    'in a nested repository that then lost its .git',
    'sub/a',
    (box) => {
      box.git('init', 'sub');
      box.write('sub/a', 'a');
    },
    (box) => box.remove('sub/.git'),
  ],
  [
    'in a folder that ignored itself',
    'env/a',
    (box) => box.edits({ 'env/.gitignore': '*', 'env/a': 'a' })(),
    (box) => box.git('add', '-f', 'env/a'),
  ],
];

test.each(cases.flatMap((each) => [0, 1].map((checkpoint) => [checkpoint, ...each])))(
  'a rewind to %i never deletes a file that was %s',
  async (checkpoint, _, file, make, expose) => {
    const box = await nightLoop({ before: checkpoint === 0 ? make : undefined });
    if (checkpoint === 1) make(box);
    await box.iterate({ first: 'new' });
    expose(box);
    await box.iterate({ later: 'new' }, COMPLETE);
    expect(await box.rewind(checkpoint)).not.toMatch(new RegExp(`delete +${file}`));
    expect([box.exists(file), box.exists('later')]).toEqual([true, false]);
  },
);

test('a new file beside ignored ones is still deleted', async () => {
  const box = await nightLoop({ files: { '.gitignore': '*.log\n', 'out/a.log': 'log' } });
  await box.iterate({ 'out/new': 'new' }, COMPLETE);
  await box.rewind(0);
  expect(fs.readdirSync(box.path('out'))).toEqual(['a.log']);
});

const lockUp = (box, path) => fs.chmodSync(box.path(path), 0);
const makePipe = (box, path) => {
  box.remove(path);
  execFileSync('mkfifo', [box.path(path)]);
};

test.skipIf(WINDOWS).each([
  ['a file with mode 000', 'dir/odd', lockUp, 'being unreadable: dir/odd'],
  ['a folder with mode 000', 'dir', lockUp, 'being unreadable: dir/'],
  ['a file that becomes a FIFO', 'dir/odd', makePipe, 'not being a regular file: dir/odd'],
])('%s is left out with one notice, while checkpoints and the stall check go on', async (_, path, spoil, notice) => {
  const box = await nightLoop({ files: { 'dir/odd': 'x' }, flags: '--stall 2', before: obeyPermissions });
  spoil(box, path);
  const shown = [await box.iterate({ made: 'new' }), await box.iterate(), await box.iterate()];
  expect(shown.map((text) => text.includes(notice))).toEqual([true, false, false]);
  expect([shown[2], box.refs()]).toEqual([expect.stringContaining('stalled'), ['0', '1', '2', '3']]);
  const { ino } = fs.lstatSync(box.path(path));
  await box.rewind(0);
  expect([box.exists('made'), fs.lstatSync(box.path(path)).ino]).toEqual([false, ino]);
  fs.chmodSync(box.path(path), 0o700);
});

test.skipIf(WINDOWS)('a file that was unreadable at the start is said to be, and outlives a rewind', async () => {
  const before = (box) => {
    obeyPermissions(box);
    box.write('odd', 'x');
    lockUp(box, 'odd');
  };
  const box = await nightLoop({ before });
  expect(box.started).toContain('being unreadable: odd');
  fs.chmodSync(box.path('odd'), 0o644);
  await box.iterate({ made: 'new' }, COMPLETE);
  await box.rewind(0);
  expect([box.exists('made'), box.read('odd')]).toEqual([false, 'x']);
});

test('a repository that the agent makes in a sub-folder is said not to be covered', async () => {
  const box = await nightLoop();
  box.git('init', 'app');
  expect(await box.iterate({ 'app/a': 'a' })).toContain('being a git repository of its own: app/');
  expect(await box.iterate({ 'app/a': 'b' }, COMPLETE)).not.toContain('app/');
  expect(await box.rewind(0)).toMatch(/Not covered.*app\//s);
});

test.skipIf(WINDOWS)('restored files and folders are no more open than they were', async () => {
  const box = await nightLoop({ files: { 'keys/a': 'a', late: 'b', replaced: 'secret' } });
  const modes = { keys: 0o700, 'keys/a': 0o600, late: 0o400, replaced: 0o600 };
  for (const [path, mode] of Object.entries(modes)) fs.chmodSync(box.path(path), mode);
  await box.iterate({ made: 'new' });
  box.remove('replaced');
  await box.iterate({ keys: null, late: null, replaced: 'public' }, COMPLETE);
  await box.rewind(1);
  expect(Object.keys(modes).map((path) => fs.statSync(box.path(path)).mode & 0o777)).toEqual(Object.values(modes));
});

test.skipIf(WINDOWS)('a chmod that git cannot see, since it follows a change within the second, is noted', async () => {
  const box = await project({ git: false, files: { key: 'secret' } });
  const stat = fs.statSync(box.path('key'));
  const scan = (manifest, changed, after) => ({
    ...manifest,
    ...updatedModes(box.folder, manifest, new Map(changed), stat.ctimeMs + after),
  });
  const first = scan(blankManifest(), [['key', stat]], 900);
  fs.chmodSync(box.path('key'), 0o400);
  expect(scan(first, [], 3_600_000)).toMatchObject({ modes: [['key', 0o400]], recent: [] });
});

test("no checkpoint holds Python's bytecode, which a copy would run in place of its own source", async () => {
  const box = await project({ fakeHost: true });
  box.model.script = [box.edits({ 'a.py': '', '__pycache__/a.pyc': '' }, COMPLETE)];
  await box.ralph('run', 'Work');
  const { id } = await box.status();
  expect(box.loopGit(id, 'ls-tree', '--name-only', box.checkpoint(id, 1))).toBe('a.py');
});
