import { expect, test } from 'vitest';
import { findConfig, readConfig } from '../../dist/store/config.js';
import { proposeChecks } from '../../dist/store/proposals.js';
import { project } from '../support/project.mjs';

const FILE = '.claude/ralph.yaml';
const read = async (content) =>
  readConfig(findConfig((await project({ files: { [FILE]: content } })).path('packages/a')));

test.each([
  ['# nothing yet\n', {}],
  ['verify:\n', {}],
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
  expect(proposeChecks((await project({ files, git: false })).folder)).toEqual(expected);
});
