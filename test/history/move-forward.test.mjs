import { expect, test } from 'vitest';
import { createPrivateFolder } from '../../dist/base/private-folder.js';
import { moveForward } from '../../dist/git/move-forward.js';
import { createShadow } from '../../dist/git/shadow.js';
import { project } from '../support/project.mjs';

const LINES = 'one\ntwo\nthree\nfour\nfive\nsix\nseven\n';

/** A project on main, and a commit ahead of it that makes these changes. */
async function behind(files, changes, checkpoints = true) {
  const box = await project({ files });
  box.git('switch', '--quiet', '--create', 'ahead');
  box.edits(changes)();
  box.git('add', '--all', '--force');
  box.git('commit', '--message', 'Ahead');
  box.commit = box.git('rev-parse', 'HEAD');
  box.git('switch', '--quiet', 'main');
  const place = { id: 'abcd1234', folder: box.folder };
  createPrivateFolder(place);
  createShadow(place, checkpoints);
  box.move = () => moveForward(place, box.commit);
  box.state = () => [box.git('rev-parse', 'HEAD'), box.git('diff', '--cached'), box.git('diff')];
  return box;
}

test.each([true, false])('edits stay edits and staged work stays staged (checkpoints: %s)', async (checkpoints) => {
  const box = await behind(
    { shared: LINES, gone: 'gone\n', other: 'old\n', 'was/folder': 'x\n' },
    { shared: LINES.replace('four', 'FOUR'), gone: null, 'new/file': 'new\n', 'was/': null, was: 'file\n' },
    checkpoints,
  );
  box.write('shared', LINES.replace('one', 'staged'));
  box.git('add', 'shared');
  box.edits({ shared: box.read('shared').replace('seven', 'edited'), other: 'mine\n', draft: 'mine\n' })();
  const start = box.git('rev-parse', 'HEAD');

  expect(await box.move()).toEqual({ kind: 'moved' });
  expect(box.git('status', '--porcelain')).toBe(' M other\nMM shared\n?? draft');
  expect(box.read('shared')).toBe('staged\ntwo\nthree\nFOUR\nfive\nsix\nedited\n');
  expect(box.git('show', ':shared')).toBe('staged\ntwo\nthree\nFOUR\nfive\nsix\nseven');
  const finished = box.state();
  expect(finished[0]).toBe(box.commit);

  // This is what a kill just before the branch moves would leave.
  box.git('update-ref', 'HEAD', start);
  expect([await box.move(), box.state()]).toEqual([{ kind: 'moved' }, finished]);
});

test.each([
  ['an edit of the same line', { shared: LINES.replace('four', 'mine') }, 'shared'],
  ['an edit of a file that goes', { gone: 'mine\n' }, 'gone'],
  ['an ignored file of the same name', { 'new.log': 'mine\n' }, 'new.log'],
  ['a folder of the same name', { 'new.log/mine': 'mine\n' }, 'new.log'],
])('%s changes nothing, and is named', async (_, mine, named) => {
  const box = await behind(
    { shared: LINES, gone: 'gone\n', '.gitignore': '*.log\n' },
    { shared: LINES.replace('four', 'FOUR'), gone: null, 'new.log': 'new\n', added: 'new\n' },
  );
  box.edits(mine)();
  const before = box.state();
  expect(await box.move()).toEqual({ kind: 'overlap', files: [named] });
  expect([box.state(), box.exists('added')]).toEqual([before, false]);
  for (const [file, text] of Object.entries(mine)) expect(box.read(file)).toBe(text);
});

test('line ends are converted as git would', async () => {
  const box = await behind({ '.gitattributes': '*.bat text eol=crlf\n', 'a.bat': 'old\r\n' }, { 'a.bat': 'new\r\n' });
  await box.move();
  expect([box.read('a.bat'), box.git('status', '--porcelain')]).toEqual(['new\r\n', '']);
});

test('a branch with a commit of its own is not moved', async () => {
  const box = await behind({}, { added: 'new\n' });
  box.git('commit', '--allow-empty', '--message', 'Mine');
  expect([await box.move(), box.exists('added')]).toEqual([{ kind: 'diverged' }, false]);
});
