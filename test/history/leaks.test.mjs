// No secret and no private file gets into a commit, a log, a prompt, a package or a push.
import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { learnCommand, learnSecrets, mask } from '../../dist/base/secrets.js';
import { backlog, checklist } from '../support/backlog.mjs';
import { deliveryProject } from '../support/delivery.mjs';
import { COMPLETE } from '../support/project.mjs';
import { FIXED } from '../support/samples.mjs';
import { WINDOWS } from '../support/sandbox.mjs';

const KEY = 'canary-4f9a1c77e2';
const PRIVATE = { '.gitignore': '.env\n', '.env': `STRIPE_KEY=${KEY}\n` };

const committed = (box) => box.git('ls-tree', '-r', '--name-only', 'HEAD').split('\n');
const night = (edits, files = PRIVATE) => backlog(checklist('a'), { a: (box) => box.edits(edits)() }, { files });

function allTextIn(folder) {
  const files = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  return files.flatMap((file) => (statSync(file).isFile() ? readFileSync(file, 'utf8') : [])).join('\n');
}

test.each([
  ['API_TOKEN', 'tok-12345678', 'is tok-12345678', 'is ***'],
  ['DATABASE_URL', 'postgres://app:pw0rd-xyz@db/app', 'postgres://app:pw0rd-xyz@db/app', 'postgres://app:***@db/app'],
  ['DB_PASSWORD', 'postgres', 'postgres is up', 'postgres is up'],
  ['KEY_FILE', '/etc/keys/a1.pem', '/etc/keys/a1.pem', '/etc/keys/a1.pem'],
  ['GIT_AUTHOR_EMAIL', 'me@example.invalid', 'me@example.invalid', 'me@example.invalid'],
  ['HOME_TOWN', 'Springfield-42', 'Springfield-42', 'Springfield-42'],
])('with %s=%s, %j reads %j', (name, value, text, masked) => {
  learnSecrets({ [name]: value });
  expect(mask(text)).toBe(masked);
});

test('a short key in a command is masked there, and the word is left alone elsewhere', () => {
  learnCommand('KEY=secret CI=true npm test');
  expect(mask('KEY=secret CI=true npm test is no secret')).toBe('KEY=*** CI=true npm test is no secret');
});

test.each([
  ['a file that was ignored at the start', { '.gitignore': 'dist\n' }, ['.gitignore', 'a.txt', 'plan.md']],
  ['a copy of it', { '.env.test': PRIVATE['.env'] }, ['.gitignore', 'a.txt', 'plan.md']],
  ['installed packages', { 'node_modules/a/index.js': '' }, ['.gitignore', 'a.txt', 'plan.md']],
])('%s is not committed, and is named', async (_, edits, files) => {
  const box = await night(edits);
  const { code, stdout } = await box.run('--commit');
  expect([code, committed(box)]).toEqual([0, files]);
  expect(stdout).toMatch(/(?:Left out of the commit|sets it aside): (?:\.env|node_modules)/);
});

test.skipIf(WINDOWS)("a check's log is left out, and its snapshot goes in", async () => {
  const box = await night({});
  await box.run('--commit', '--verify', 'test ! -e a.txt || (date > run.txt && echo a > a.snap)');
  expect([committed(box), box.git('status', '--porcelain')]).toEqual([
    ['.gitignore', 'a.snap', 'a.txt', 'plan.md'],
    '?? run.txt',
  ]);
});

test('a secret in a file that is committed already goes back to the agent', async () => {
  const box = await night({ 'config.js': `key = '${KEY}'` }, { ...PRIVATE, 'config.js': '' });
  await box.run('--commit', '--max-iterations', '2');
  expect([box.subjects(), box.told()[1]]).toEqual([['Start'], expect.stringMatching(/value of a secret.*config\.js/s)]);
});

test.skipIf(WINDOWS)(
  'a key that a check prints or is given reaches no prompt, log, journal, report or screen',
  async () => {
    const box = await night({});
    const { stdout } = await box.run(
      '--verify',
      'TOKEN=inline-77aa01 sh -c "cat .env; test ! -e a.txt"',
      '--max-iterations',
      '2',
    );
    await box.ralph('report', 'n');
    box.remove(`.claude/ralph/${(await box.status('n')).id}/state.md`);
    const seen = [stdout, ...box.told(), allTextIn(box.path('.claude/ralph'))].join('\n');
    expect(box.told()[1]).toContain('STRIPE_KEY=***');
    expect(seen).not.toMatch(new RegExp(`${KEY}|inline-77aa01`));
  },
);

test.skipIf(WINDOWS)("neither a check nor a git hook gets the model's login", async () => {
  const box = await night({});
  box.write('.git/hooks/pre-commit', '#!/bin/sh\ntest -z "$ANTHROPIC_API_KEY"\n');
  chmodSync(box.path('.git/hooks/pre-commit'), 0o755);
  const check = 'test -z "$ANTHROPIC_API_KEY" && test -n "$OPENAI_API_KEY"';
  expect(await box.run('--commit', '--verify', check)).toMatchObject({ code: 0 });
});

test.skipIf(WINDOWS)('a private file stays private, and so does the worktree of a private repository', async () => {
  const box = await backlog(checklist('a'));
  box.model.script = ['<blocked>Why?</blocked>'];
  chmodSync(box.folder, 0o700);
  box.write('private.txt', 'mine');
  const objects = box.git('count-objects');
  await box.run();
  const { id } = await box.status('n');
  await box.ralph('run', 'Build it', '--worktree', '--name', 'w');
  const folders = [box.path(`.git/ralph/loops/${id}`), box.path(`.claude/ralph/${id}`), (await box.status('w')).folder];
  expect([box.git('count-objects'), ...folders.map((folder) => statSync(folder).mode & 0o777)]).toEqual([
    objects,
    0o700,
    0o700,
    0o700,
  ]);
});

test.skipIf(WINDOWS)("npm pack ships none of a loop's files", async () => {
  const box = await night({}, { 'package.json': '{"name":"p","version":"1.0.0"}' });
  box.model.script = ['<blocked>Why?</blocked>'];
  await box.run();
  const [{ files }] = JSON.parse((await box.spawn('npm', ['pack', '--dry-run', '--json', '--offline']).done).stdout);
  expect([files.map(({ path }) => path), box.git('status', '--porcelain')]).toEqual([['package.json', 'plan.md'], '']);
});

test.skipIf(WINDOWS)('the log of a check that prints 30 MB is small, and has the failure', async () => {
  const box = await night({});
  const noise = 'yes some noise | head -c 15000000';
  await box.run(
    '--verify',
    `test ! -e a.txt || (${noise}; echo; echo "not ok 7 - adds"; ${noise}; exit 1)`,
    '--max-iterations',
    '1',
  );
  const logs = allTextIn(box.path('.claude/ralph'));
  expect([logs.length < 8 * 2 ** 20, logs.includes('not ok 7 - adds')]).toEqual([true, true]);
});

test('a commit of the agent that holds a secret is not pushed', async () => {
  const { box, hub } = await deliveryProject({ files: PRIVATE });
  function commitsAll() {
    box.edits(FIXED)();
    box.git('add', '--force', '.env', 'add.js');
    box.git('commit', '--message', 'All');
    return COMPLETE;
  }
  box.model.script = [commitsAll, COMPLETE];
  await box.deliver('--max-iterations', '2').done;
  expect([hub.pulls, box.told()[1]]).toEqual([[], expect.stringContaining('- .env (ignored at the start)')]);
});
