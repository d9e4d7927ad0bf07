// What Ralph answers when an ACP agent asks for permission.
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { policyFor } from '../../dist/hosts/acp/permissions/policy.js';
import { profileOf } from '../../dist/hosts/acp/profiles.js';
import { WINDOWS } from '../support/sandbox.mjs';

const home = mkdtempSync(join(tmpdir(), 'ralph-'));
const folder = join(home, 'my project');
afterAll(() => rmSync(home, { recursive: true }));
for (const name of ['my project/src', 'my project/.claude/ralph', 'elsewhere/deep']) {
  mkdirSync(join(home, name), { recursive: true });
}
const LINKS = {
  out: 'elsewhere/deep',
  dangling: 'nothing-yet',
  records: 'my project/.claude/ralph',
  sources: 'my project/src',
  circle: 'my project/circle',
  'src/away': 'elsewhere',
};
for (const [name, target] of Object.entries(LINKS)) symlinkSync(join(home, target), join(folder, name), 'junction');

const COMMANDS = ['npm *', 'git status', 'make lint && CI=1 make test', 'tail -n *', 'test -z "$(gofmt -l .)"'];

async function ask(call, { host = 'qwen', readOnly = false } = {}) {
  const policy = await policyFor(profileOf(host), { commands: COMMANDS, readOnly }, folder);
  return policy({ rawInput: {}, ...call })?.why ?? 'allowed';
}
const run = (command, input) => ask({ kind: 'execute', rawInput: { command, ...input } });
const edit = (path, options) => ask({ kind: 'edit', locations: [{ path }] }, options);

describe.skipIf(WINDOWS)('a command', () => {
  test.each([
    'npm',
    'npm test -- "a; b" \'$(c)\' src/*.js',
    'git  "status"',
    'make lint',
    'CI=1 make test',
    'test -z "$(gofmt -l .)"',
    'npm test 2>&1 | tail -n 5 || git status',
    '(npm ci; npm test) > src/log.txt 2>/dev/null &',
    `cd "${folder}" && npm test`,
    'cd src && npm test',
    "npm exec x <<'END'\n$(text)\nEND",
    'npm test # ; rm a',
  ])('%j is allowed', async (command) => {
    expect(await run(command)).toBe('allowed');
  });

  test.each([
    ['npmx test', 'not among'],
    ['git status --short', 'not among'],
    ['"git status"', 'not among'],
    ['make test', 'not among'],
    ['NODE_OPTIONS=--require=./a.js npm test', 'not among'],
    ['PATH=.; npm test', 'not among'],
    ...[';', '&&', '||', '|', '&', '\n'].map((joint) => [`npm test ${joint} rm a`, 'rm a is not among']),
    ['{ npm test; rm a; }', 'rm a is not among'],
    ['test -z x', 'not among'],
    ...['$(rm a)', '"`rm a`"', '<(rm a)', '$HOME', '$((1))', 'A=$(rm a)', '[$(rm a)]', '{a,b}'].map((word) => [
      `npm test ${word}`,
      'cannot judge',
    ]),
    ['npm exec x <<END\n$(rm a)\nEND', 'cannot judge'],
    ['npm exec x <<< "$(rm a)"', 'cannot judge'],
    ['for a in b; do npm test; done', 'cannot judge'],
    ['npm() { rm a; }', 'cannot judge'],
    ['npm test "', 'cannot judge'],
    ['npm test > .cl*/ralph.yaml', 'cannot judge'],
    ['cd; npm test', 'cannot judge'],
    ['cd - && npm test', 'cannot judge'],
    ['npm test > ../log', 'outside'],
    ['npm test >& ~/log', 'outside'],
    ['npm test < ../secret', 'outside'],
    ['(npm test) >> out/log', 'outside'],
    ['cd .. && npm test', 'outside'],
    ['cd src && npm test > away/log', 'outside'],
    ['npm test > .claude/ralph.yaml', 'records'],
    ['> records/log', 'records'],
    ['cd .claude && npm test > ralph.yaml', 'records'],
    ['npm test > .git/hooks/pre-commit', 'git'],
  ])('%j is refused: %s', async (command, why) => {
    expect(await run(command)).toContain(why);
  });

  test('is refused past 100,000 characters', async () => {
    expect(await run(`npm ${'a '.repeat(60_000)}`)).toContain('length');
  });

  test('is judged in the directory that the request names', async () => {
    expect(await run('npm test', { directory: join(folder, 'src') })).toBe('allowed');
    expect(await run('npm test', { workdir: home })).toContain('outside');
    const content = [{ type: 'content', content: { type: 'text', text: `[in ${home}] (Runs the tests)` } }];
    expect(await ask({ kind: 'execute', title: 'npm test', content }, { host: 'gemini' })).toContain('outside');
  });

  test('is judged where an earlier cd may have left the shell', async () => {
    const policy = await policyFor(profileOf('copilot'), { commands: COMMANDS }, folder);
    const answers = ['npm test > away/a', 'cd src', 'npm test > away/a'].map((command) =>
      policy({ kind: 'execute', rawInput: { command } }),
    );
    expect(answers.map(Boolean)).toEqual([false, false, true]);
  });

  test('may come as a list of words', async () => {
    expect(await run(['npm', 'test', 'a; b'])).toBe('allowed');
    expect(await run('git', { args: ['status', '--short'] })).toContain('not among');
    expect(await run(['bash', '-lc', 'npm test; rm a'])).toContain('rm a is not among');
  });

  test('is read from the title only on Gemini CLI', async () => {
    expect(await ask({ kind: 'execute', title: 'npm test' }, { host: 'gemini' })).toBe('allowed');
    expect(await ask({ kind: 'execute', title: 'npm test' }, { host: 'acp:other' })).toContain('does not say');
  });
});

test.each([
  ['a.txt', 'allowed'],
  [join(folder, 'new/deep/a.txt'), 'allowed'],
  ['sources/a.js', 'allowed'],
  ['..dots', 'allowed'],
  ['.ralph/plan.md', 'allowed'],
  ['.github/workflows/ci.yml', 'allowed'],
  ['.gitignore', 'allowed'],
  ['.', 'whole folder'],
  ['../a.txt', 'outside'],
  [`${folder} 2/a.txt`, 'outside'],
  ['out/a.txt', 'outside'],
  ['out/../a.txt', 'outside'],
  ['dangling', 'outside'],
  ['circle/a.txt', 'outside'],
  ['a\0b', 'outside'],
  ['.claude/ralph-loop-abc.local.md', 'records'],
  ['.CLAUDE/ralph.yaml', 'records'],
  ['records/abc/verify.log', 'records'],
  ['.gemini/settings.json', 'settings'],
  ['opencode.json', 'settings'],
  ['.git/ralph/loops/abc/record.json', 'git'],
])('an edit of %j: %s', async (path, answer) => {
  expect(await edit(path)).toContain(answer);
});

test('every file of an edit counts, and one that names none is refused', async () => {
  const files = [{ filePath: 'a.txt', movePath: '../a.txt' }];
  expect(await ask({ kind: 'edit', locations: [{ path: 'a.txt' }], rawInput: { files } })).toContain('outside');
  expect(await ask({ kind: 'delete', content: [{ type: 'diff', path: '.git/HEAD' }] })).toContain('git');
  expect(await ask({ kind: 'edit' })).toContain('names no file');
});

test.each(['fetch', 'switch_mode', 'other', undefined])('a tool of the kind %s is refused', async (kind) => {
  expect(await ask({ kind, locations: [{ path: 'a.txt' }] })).toContain('only edits and commands');
});

test('a reviewer may read in the folder, and no more', async () => {
  const reviewer = { readOnly: true };
  const read = (path) => ask({ kind: 'read', locations: [{ path }] }, reviewer);
  expect(await read('.claude/ralph/abc/review.diff')).toBe('allowed');
  expect(await read('../a.txt')).toContain('outside');
  expect(await read('src/.env.local')).toContain('secrets');
  expect(await edit('a.txt', reviewer)).toContain('only reads');
  expect(await ask({ kind: 'execute', rawInput: { command: 'npm test' } }, reviewer)).toContain('only reads');
});
