import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { missingProgram, uninstalledProgram } from '../../dist/checks/missing.js';
import { WINDOWS } from '../support/sandbox.mjs';

const folder = mkdtempSync(join(tmpdir(), 'ralph-missing-'));
afterAll(() => rmSync(folder, { recursive: true }));
mkdirSync(join(folder, 'node_modules/.bin'), { recursive: true });
for (const program of ['check.sh', 'node_modules/.bin/localtool'])
  writeFileSync(join(folder, program), '', { mode: 0o755 });
writeFileSync(join(folder, 'app.c'), '');
writeFileSync(join(folder, 'package.json'), '{"scripts":{"lint":"x"}}');

test.skipIf(WINDOWS).each([
  ['CI=1 ndoe --test', { name: 'ndoe', likely: 'node', isFault: true }],
  ['node -v && gti status', { name: 'gti', likely: 'git', isFault: true }],
  ['localtool run', { name: 'localtool', likely: 'npx localtool', isFault: true }],
  ['./chek.sh', { name: './chek.sh', likely: './check.sh', isFault: true }],
  ['npm run lnit', { name: 'The script lnit', likely: 'npm run lint', isFault: true }],
  ['./app', { name: './app', isFault: false }],
  ['node compile.js && ./app', undefined],
  ['cd web && nosuchtool', undefined],
  ['./check.sh', undefined],
  ['node -e "a && b" && gti status', { name: 'gti', likely: 'git', isFault: true }],
  ['[ -e a ] && $RUNNER', undefined],
])('%s', async (command, missing) => expect(await missingProgram(command, folder)).toEqual(missing));

test.skipIf(WINDOWS).each([
  ['npm test', 'nosuchtool'],
  ['npm i && npm test', undefined],
  ['cd web && npm test', undefined],
])('with no packages installed, %s lacks %s', async (command, program) => {
  const fresh = mkdtempSync(join(folder, 'fresh-'));
  const manifest = '{"scripts":{"test":"nosuchtool"},"devDependencies":{"nosuchtool":"1"}}';
  mkdirSync(join(fresh, 'web'));
  for (const name of ['package.json', 'web/package.json']) writeFileSync(join(fresh, name), manifest);
  expect(await uninstalledProgram(command, fresh)).toBe(program);
});
