import * as fs from 'node:fs';
import { expect, test } from 'vitest';
import { apiError } from '../support/model.mjs';
import { COMPLETE, project } from '../support/project.mjs';
import { WINDOWS } from '../support/sandbox.mjs';

/** Every file's bytes, kind and whether it can be run, by a walk that shares no code with Ralph. */
function picture(folder, prefix = '') {
  const entries = fs
    .readdirSync(Buffer.from(`${folder}/${prefix}`, 'latin1'), 'latin1')
    .filter((name) => !['.git', '.claude'].includes(name));
  return Object.assign(
    {},
    ...entries.map((name) => {
      const path = Buffer.from(`${folder}/${prefix}${name}`, 'latin1');
      const stat = fs.lstatSync(path);
      if (stat.isDirectory()) return picture(folder, `${prefix}${name}/`);
      return {
        [prefix + name]: stat.isSymbolicLink()
          ? `-> ${fs.readlinkSync(path)}`
          : `${stat.mode & 0o100} ${fs.readFileSync(path, 'hex')}`,
      };
    }),
  );
}

/** Runs a loop whose iterations make these changes, and returns what the files looked like after each. */
async function loopThrough(box, ...iterations) {
  await box.command('ralph-loop', 'Build it --name night --max-iterations 0');
  const pictures = [picture(box.folder)];
  for (const [index, change] of iterations.entries()) {
    change();
    pictures.push(picture(box.folder));
    box.shown = (await box.stop(index === iterations.length - 1 ? COMPLETE : `Step ${index + 1}.`)).systemMessage;
  }
  return pictures;
}

test.skipIf(WINDOWS).each([
  ['a repository', true],
  ['a plain folder', false],
])('in %s, any rewind restores the files byte for byte, and can be undone', async (_, git) => {
  const files = {
    '.gitattributes': '* text=auto\n*.id ident\n',
    'crlf.txt': 'a\r\nb\r\n',
    'x.id': '$Id: kept $',
    'gone.txt': 'x',
    'run.sh': 'x',
    'swap/inner': 'x',
  };
  const box = await project({ git, files });
  const odd = ['sp ace', 'new\nline', 'quo"te', '-dash', ':(glob)*', 'ünï', 'back\\slash'];
  const pictures = await loopThrough(
    box,
    () => {
      box.edits({
        'crlf.txt': 'a\r\nc\n',
        'gone.txt': null,
        'deep/er/bin': Buffer.from([0, 255, 13, 10]),
        empty: '',
      })();
      for (const name of odd) box.write(name, name);
      if (process.platform === 'linux') fs.writeFileSync(Buffer.from(`${box.folder}/latin-\xe9`, 'latin1'), 'x');
      fs.chmodSync(box.path('run.sh'), 0o755);
      fs.symlinkSync('nowhere', box.path('link'));
    },
    () => {
      box.edits({ swap: null, link: null, deep: null })();
      box.edits({ swap: 'now a file', 'link/file': 'now a folder' })();
      fs.symlinkSync('link', box.path('deep'));
    },
  );
  for (const iteration of [0, 2, 1, 0, 1, 2, 0]) {
    expect(await box.ralph('rewind', 'night', String(iteration))).toMatchObject({ code: 0 });
    expect(picture(box.folder)).toEqual(pictures[iteration]);
  }
  box.write('mine.txt', 'written since');
  const mine = picture(box.folder);
  expect((await box.ralph('rewind', 'night', '1', '--dry-run')).stdout).toMatch(/^(?!.*mine.txt).*would change/s);
  expect(picture(box.folder)).toEqual(mine);
  const [, undo] = /ralph rewind \w+ (undo-\d+)/.exec((await box.ralph('rewind', 'night', '1')).stdout);
  await box.ralph('rewind', 'night', undo);
  expect(picture(box.folder)).toEqual(mine);
});

test.skipIf(WINDOWS)(
  'HEAD, the index, the stash and the branches stay untouched, no hook runs, and a push sends nothing',
  async () => {
    const box = await project({ files: { 'a.txt': 'a', '.gitignore': '*.env\n' } });
    box.write('a.txt', 'stashed');
    box.git('stash');
    box.write('a.txt', 'staged');
    box.git('add', 'a.txt');
    box.write('secret.env', 'one');
    box.git('init', '--bare', '../remote.git');
    const hooks = ['reference-transaction', 'post-index-change', 'post-checkout'].map((hook) =>
      box.path(`.git/hooks/${hook}`),
    );
    for (const hook of hooks)
      fs.writeFileSync(hook, `#!/bin/sh\ntouch "${box.path('.git/hook-ran')}"\n`, { mode: 0o755 });
    const git = () => [
      fs.readFileSync(box.path('.git/index')),
      box.git('log', '--all', '--format=%H %D'),
      box.git('stash', 'list'),
    ];
    const before = git();

    await loopThrough(box, box.edits({ 'a.txt': 'edited', 'new.txt': 'new', 'secret.env': 'two' }));
    const { id } = await box.status();
    expect(box.loopGit(id, 'ls-tree', '--name-only', box.checkpoint(id, 1)).split('\n')).toEqual([
      '.gitignore',
      'a.txt',
      'new.txt',
    ]);
    await box.ralph('rewind', id, '0');
    expect([git(), box.exists('.git/hook-ran'), box.read('a.txt'), box.read('secret.env')]).toEqual([
      before,
      false,
      'staged',
      'one',
    ]);
    box.git('push', '--mirror', '../remote.git');
    expect(box.git('ls-remote', '../remote.git')).not.toContain('ralph');

    await box.ralph('cancel', id, '--purge');
    expect([box.git('for-each-ref', 'refs/ralph'), await box.loops()]).toEqual(['', []]);
  },
);

test('a rewind never deletes or overwrites a file that no checkpoint holds', async () => {
  const box = await project();
  const large = Buffer.alloc(11 * 2 ** 20);
  await loopThrough(box, box.edits({ 'local.cfg': 'small', 'data.bin': 'small', out: 'a file' }), () => {
    box.remove('out');
    box.edits({ '.gitignore': 'local.cfg\n*.log\n', 'local.cfg': 'private', 'data.bin': large, 'out/a.log': 'log' })();
  });
  expect(box.shown).toContain('Left out of checkpoints, being over 10 MB: data.bin');
  expect((await box.ralph('rewind', 'night', '1')).stdout).toMatch(/Left alone.*data.bin.*local.cfg.*out/s);
  expect([box.read('local.cfg'), fs.statSync(box.path('data.bin')).size, box.read('out/a.log')]).toEqual([
    'private',
    large.length,
    'log',
  ]);
});

test('a rewind is refused while the loop runs, and the iteration after one is not blamed for it', async () => {
  const box = await project();
  await box.command('ralph-loop', 'Build it --name night');
  box.write('one.txt', '1\n');
  await box.stop('One.');
  expect(await box.ralph('rewind', 'night', '0')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('is running'),
  });
  await box.stop('<blocked>Stuck</blocked>');
  expect(await box.ralph('rewind', 'night', '7')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('has 0 to 2'),
  });
  await box.ralph('rewind', 'night', '0');
  expect((await box.command('ralph-resume')).hookSpecificOutput.additionalContext).toContain(
    'put the files back to checkpoint 0',
  );
  box.write('three.txt', '3\n3\n');
  await box.stop(COMPLETE);

  const { stdout: log } = await box.ralph('log', 'night');
  expect(log).toMatch(/^1 .*1 file \+1 -0 +- +One\.\n2 .*none +claim paused.*\n3 .*1 file \+2 -0 +claim passed/m);
  const filesIn = async (...args) =>
    (await box.ralph('diff', 'night', ...args)).stdout.match(/(?<=^diff --git a\/)\S+/gm);
  expect([await filesIn('1'), await filesIn('2'), await filesIn('3'), await filesIn()]).toEqual([
    ['one.txt'],
    null,
    ['three.txt'],
    ['three.txt'],
  ]);
});

test('with checkpoints off, the repository gets no ref and no object, and the stall check still works', async () => {
  const box = await project({ files: { '.claude/ralph.yaml': 'checkpoints: false\nstall: 1\n' } });
  const objects = box.git('count-objects');
  await box.command('ralph-loop', 'Build it --name night');
  box.write('a.txt', 'a');
  await box.stop('One.');
  expect((await box.stop('Two.')).systemMessage).toContain('paused (stalled) after 2 iterations');
  expect([box.git('for-each-ref', 'refs/ralph'), box.git('count-objects')]).toEqual(['', objects]);
  expect((await box.ralph('diff', 'night')).stderr).toContain('the config turned them off');
});

test('work inside a nested repository is progress', async () => {
  const box = await project();
  box.git('init', 'nested');
  await box.command('ralph-loop', 'Build it --stall 1');
  box.write('nested/a.txt', 'a');
  expect((await box.stop('One.')).systemMessage).toBe('Ralph iteration 2 of 10');
  expect((await box.stop('Two.')).systemMessage).toContain('stalled');
});

test('a rewind leaves a file that was ignored at the time', async () => {
  const box = await project({ files: { '.gitignore': '.env\nkeys/\n', '.env': 'secret', 'keys/a': 'key' } });
  await loopThrough(box, box.edits({ '.gitignore': '', made: 'new' }));
  expect((await box.ralph('rewind', 'night', '0')).stdout).not.toMatch(/\.env|keys/);
  expect([box.read('.env'), box.read('keys/a'), box.exists('made')]).toEqual(['secret', 'key', false]);
});

test('a rewind keeps the feedback that the agent has yet to hear', async () => {
  const box = await project();
  await box.command('ralph-loop', 'Build it --name night --max-iterations 1 --verify "exit 7"');
  box.write('made', 'new');
  await box.stop(COMPLETE);
  await box.ralph('rewind', 'night', '0');
  const { hookSpecificOutput } = await box.command('ralph-resume', '--max-iterations 2');
  expect(hookSpecificOutput.additionalContext).toMatch(/exit code 7.*put the files back/s);
});

test.each(['pause', 'cancel', 'finish'])('after a %s, a rewind waits for the turn to end', async (verb) => {
  const box = await project();
  let [stopped, refused] = [];
  box.model.script = async () => {
    box.write('made', 'new');
    [stopped, refused] = [await box.ralph(verb, 'night'), await box.ralph('rewind', 'night', '0')];
    return 'One.';
  };
  const chat = box.open();
  await chat.say('/ralph-loop Build it --name night');
  expect([stopped.stdout, refused.stderr]).toEqual(Array(2).fill(expect.stringContaining('still finishing')));
  expect([(await box.ralph('rewind', 'night', '0')).code, box.exists('made')]).toEqual([0, false]);
});

test('a loop that was cancelled after its turn had died can be rewound at once', async () => {
  const box = await project();
  box.model.script = [{ shell: 'touch made' }, apiError(400, 'invalid_request_error', 'No')];
  await box.open().say('/ralph-loop Build it --name night');
  await expect.poll(box.status).toMatchObject({ reason: 'api-error' });
  await box.ralph('cancel', 'night');
  expect([(await box.ralph('rewind', 'night', '0')).code, box.exists('made')]).toEqual([0, false]);
});
