import { expect, test } from 'vitest';
import { proposeChecks } from '../../dist/checks/proposals.js';
import { findConfig, readConfig } from '../../dist/store/config.js';
import { project } from '../support/project.mjs';

const FILE = '.claude/ralph.yaml';
const read = async (content) =>
  readConfig(findConfig((await project({ files: { [FILE]: content } })).path('packages/a')));

test.each([
  ['# nothing yet\n', {}],
  ['verify:\n', {}],
  ['verify: |\n  lint\n  ! grep x\n', { verify: [{ run: 'lint\n! grep x' }] }],
  ['verify: >-\n  lint &&\n  pytest\n  --quiet\n', { verify: [{ run: 'lint && pytest --quiet' }] }],
  ["verify:\n  - '! grep \\bx' # why\n  - it 'is' # so", { verify: [{ run: '! grep \\bx' }, { run: "it 'is'" }] }],
  ['verify: [ npm test, "[ -f a ]" ]', { verify: [{ run: 'npm test' }, { run: '[ -f a ]' }] }],
  [
    '\ufeffverify: npm test\r\nmax-iterations: "30"\r\ncheckpoints: off\r\n',
    { verify: [{ run: 'npm test' }], max_iterations: 30, checkpoints: false },
  ],
  [
    'verify:\n  - true\n  - { run: x, retries: 2, final: yes }\nprotect: a\\b\nmax_tokens: 1,000,000',
    { verify: [{ run: 'true' }, { run: 'x', retries: 2, final: true }], protect: ['a\\b'], max_tokens: 1e6 },
  ],
])('%j', async (content, settings) => {
  expect(await read(content)).toEqual(settings);
});

test.each([
  ['stall: 1\nprotcet: a', 'line 2: protcet is not a key. Did you mean protect?'],
  ['verify:\n  - run: x\n    retry: 2', 'line 3: retry is not a key'],
  ['merge: auto', 'line 1: merge cannot be set in the config'],
  ['\nmax_time: 30', 'line 2: max_time expects a time with its unit'],
  ['protect:\n  - *.md', 'line 2'],
  ['stall: 1\nstall: 2', 'line 2'],
  ['max_iterations: 1\nmax-iterations: 2', 'line 2'],
  ['verify:\n  npm run lint\n  npm test', 'joins "npm test" to the line above'],
  ['verify: >\n  npm run lint\n  npm test', 'joins "npm test"'],
  ['verify:\n  - lint\n    - npm test', 'joins "- npm test"'],
  ['verify: "lint\n  npm test"', 'joins "npm test'],
  ['verify: pytest \\\n  --quiet', 'joins "--quiet"'],
  ['protect:\n  a.md\n  b.md', 'joins "b.md"'],
  ['verify:\n  - a\n  - ! grep -q TODO a.js', 'line 3: verify would not be read as you typed it. YAML drops the !'],
  ['verify:\n  - run: !grep -q TODO a.js', 'drops the !grep'],
  ['setup: ! test -d x', 'drops the !'],
  ['verify: grep "a #1" b', 'the start of a comment'],
  ['verify: "! grep \\bTODO a"', 'another character of \\b'],
  ['verify: [ -f a.js ]', 'takes [ ] for a list'],
  ['verify: [eslint --ext .js,.ts]', 'at the comma'],
  ['verify:\n  - grep "a: b" c', 'for a key'],
  ['verify:\n  -lint\n  -check', 'starts with a dash'],
  ['npm test', 'expected `key: value` lines'],
])('%j is refused', async (content, cause) => {
  await expect(read(content)).rejects.toThrow(cause);
});

test('storing checks keeps comments, other keys and the settings of a check that stays', async () => {
  const before =
    '# Our defaults\nverify:\n  - run: npm test # slow\n    retries: 2\n  - old # why it was here\nstall: 3 # patience\n';
  const box = await project({ files: { [FILE]: before } });
  await box.ralph('configure', 'npm test', 'echo "a: #b"');
  expect(readConfig(box.path(FILE))).toEqual({
    verify: [{ run: 'npm test', retries: 2 }, { run: 'echo "a: #b"' }],
    stall: 3,
  });
  for (const comment of before.match(/#.*/g)) expect(box.read(FILE)).toContain(comment);
});

test.each([
  [
    { 'package.json': '{"scripts":{"lint":"x","test":"y","dev":"z"}}', 'pnpm-lock.yaml': '' },
    ['pnpm run lint', 'pnpm run test'],
  ],
  [{ 'package.json': '{"scripts":{"test":"echo \\"Error: no test specified\\""}}' }, []],
  [{ Makefile: 'check := 1\ntest: all\n' }, ['make test']],
  [{ 'pyproject.toml': '[tool.ruff]', 'uv.lock': '' }, ['uv run ruff check .', 'uv run pytest']],
  [{ 'Cargo.toml': '', 'go.mod': '' }, ['cargo test', 'go vet ./...', 'go test ./...']],
])('proposals %#', async (files, expected) => {
  expect(await proposeChecks((await project({ files, git: false })).folder)).toEqual(expected);
});
