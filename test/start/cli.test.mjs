import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { synopsisOf } from '../../dist/commands/help.js';
import { commands } from '../../dist/commands/list.js';
import { flagOf, options } from '../../dist/loop/options.js';
import { project } from '../support/project.mjs';
import { ROOT } from '../support/sandbox.mjs';

const text = (file) => readFileSync(join(ROOT, file), 'utf8');

test.each([
  [['nonsense'], "unknown command 'nonsense'"],
  [['run'], 'There is no prompt'],
  [['run', 'x', '--max-iteration', '3'], 'Did you mean --max-iterations?'],
  [['run', 'x', '--max-iterations', 'ten'], 'a whole number'],
  [['run', 'x', '--host', 'gemeni'], 'one of claude, codex'],
  [['run', 'x', '--host', 'codex', '--max-cost', '5'], 'reports no cost'],
  [['run', 'x', '--merge', 'auto'], 'need a pull request'],
  [['run', 'x', '--prompt-file', 'x'], 'both a prompt and --prompt-file'],
  [['run', 'x', '--worktree', '--protect', 'nothing'], 'matches no file'],
  [['status', 'nope'], 'There is no loop "nope"'],
  [['cancel', '../x'], 'There is no loop "../x"'],
  [['configure', 'npm', 'test', '--', '$ONLY'], "ralph configure 'npm test $ONLY'"],
  [['configure', 'npm', 'test'], 'ralph configure "npm test"'],
  [['run', 'x', '--model', 'sonnet'], 'options go after --'],
  [['configure', 'ruff', 'check', '.'], 'ralph configure "ruff check ."'],
  [['watch'], 'needs a terminal'],
])('ralph %j is bad usage, and leaves nothing behind', async (args, cause) => {
  const box = await project();
  expect(await box.ralph(...args)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(cause) });
  expect([await box.loops(), box.git('for-each-ref', '--format=%(refname)'), box.model.requests]).toEqual([
    [],
    'refs/heads/main',
    [],
  ]);
});

test('list --json is newest first, and status --json is one of its elements', async () => {
  const box = await project();
  await box.command('ralph-loop', 'First');
  await box.command('cancel-ralph');
  await box.command('ralph-loop', 'Second');
  await box.command('ralph-pause');
  const open = JSON.parse((await box.ralph('list', '--json')).stdout);
  expect((await box.loops()).map(({ prompt }) => prompt)).toEqual(['Second', 'First']);
  expect(open).toEqual([await box.status()]);
  expect(Object.keys(open[0])).toEqual(
    expect.arrayContaining([
      'id',
      'name',
      'status',
      'reason',
      'iteration',
      'max_iterations',
      'session_id',
      'started_at',
    ]),
  );
});

test('doctor passes a sound install, and names each fault with its fix', async () => {
  const box = await project();
  expect(await box.ralph('doctor')).toMatchObject({ code: 0, stdout: expect.not.stringContaining('FIX') });
  box.edits({
    '.claude/settings.json': '{"disableAllHooks":true}',
    '.claude/ralph.yaml': 'stal: 3',
    '.claude/ralph-loop-abcd1234.local.md': 'x',
  })();
  const { code, stdout } = await box.ralph('doctor');
  expect([code, stdout.match(/^FIX.*/gm)]).toEqual([
    1,
    [/Remove disableAllHooks/, /Did you mean stall/, /abcd1234.local.md, line 1/].map((fix) =>
      expect.stringMatching(fix),
    ),
  ]);
  expect((await box.ralph('doctor', '--host', 'codex')).stdout).toContain('codex plugin add ralph-wiggum@ralph-wiggum');
});

test('each slash command has its Markdown file, and the manual names every command and option', () => {
  const slash = commands.filter((command) => command.slash);
  expect(readdirSync(join(ROOT, 'commands')).sort()).toEqual(
    [...slash.map((command) => `${command.slash}.md`), 'help.md'].sort(),
  );
  for (const command of slash) {
    expect(text(`commands/${command.slash}.md`)).toContain(
      `name: ${command.slash}\ndescription: "${command.summary}"\nargument-hint: "${synopsisOf(command)}"`,
    );
  }
  const manual = text('docs/commands.md');
  const names = [
    ...commands.flatMap((command) => [command.slash && `/${command.slash}`, command.verb && `ralph ${command.verb}`]),
    ...Object.entries(options).map(
      ([key, { from }]) => ({ config: key, rest: '-- ARGUMENTS', command: '' })[from] ?? flagOf(key),
    ),
  ];
  expect(names.filter((name) => name && !manual.includes(name))).toEqual([]);
});

test("the manifests agree on the version, but Claude Code's has none, which would hold its updates back", () => {
  const versionIn = (file) => JSON.parse(text(file)).version;
  expect(versionIn('.codex-plugin/plugin.json')).toBe(versionIn('package.json'));
  expect(versionIn('.claude-plugin/plugin.json')).toBeUndefined();
});

test.each([
  ['run', '--verify', 'Common options:'],
  ['run', '--no-task', 'Plans and tasks:'],
  ['resume', '--merge', 'Pull requests:'],
  ['plan', '--help', 'Other options:'],
])('ralph %s --help starts with the common options, and has %s under "%s"', async (verb, flag, heading) => {
  const box = await project();
  const sections = (await box.ralph(verb, '--help')).stdout.split('\n\n').filter((part) => /^ {2}-/m.test(part));
  expect(sections[0]).toMatch(/^Common options:/);
  expect(sections.find((part) => part.startsWith(heading))).toContain(` ${flag} `);
});

test('all that follows the loop is guidance, flags included, but a bare --help is a call for help', async () => {
  const box = await project();
  await box.command('ralph-loop', 'Build it --name n');
  await box.ralph('steer', 'n', 'never', 'push', 'with', '--force');
  await box.ralph('steer', 'n', '--no-verify is banned');
  expect((await box.ralph('steer', 'n', '--help')).stdout).toContain('Usage: ralph steer');
  expect((await box.ralph('status')).stdout).toContain('on its way: never push with --force / --no-verify is banned\n');
});

test('a config named ralph.yml is refused, and one from a folder above is named', async () => {
  const box = await project({ files: { '.claude/ralph.yml': 'protect: web/**', 'web/a': '', 'api/a': '' } });
  expect((await box.ralph('run', 'x')).stderr).toContain('Rename it to ralph.yaml');
  box.git('mv', '.claude/ralph.yml', '.claude/ralph.yaml');
  const { stderr } = await box.startRalph(['run', 'x'], { cwd: box.path('api') }).done;
  expect(stderr).toMatch(/matches no file.*ralph.yaml apply in .*api/);
});
