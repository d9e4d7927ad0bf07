import { expect, test } from 'vitest';
import { edit, findings, found } from '../support/edits.mjs';

test.each([
  ['a.ts', '// @ts-ignore'],
  ['a.js', '/* eslint-disable */'],
  ['a.tsx', '{/* biome-ignore lint/a11y: no */}'],
  ['a.py', 'x = f()  # type: ignore[misc]'],
  ['a.py', '# ruff: noqa'],
  ['a.go', 'f() //nolint:errcheck'],
  ['a.rs', '#![allow(warnings)]'],
  ['A.java', '@SuppressWarnings("unchecked")'],
  ['A.kt', '@file:Suppress("MagicNumber")'],
  ['A.cs', '#pragma warning disable CS8618'],
  ['a.rb', '# rubocop:disable all'],
  ['a.php', '/** @phpstan-ignore-next-line */'],
  ['a.swift', '// swiftlint:disable force_cast'],
  ['a.cpp', 'f(); // NOLINT'],
  ['a.ex', '# credo:disable-for-next-line'],
  ['a.dart', '// ignore: unused_import'],
  ['a.sh', '# shellcheck disable=SC2086'],
])('a new suppression in %s: %s', (path, line) => {
  const silenced = `${line}\nwork()\n`;
  expect(found(edit(path, 'work()\n', silenced))).toEqual([`suppression ${path}:1`]);
  expect(found(edit(path, silenced, `more()\n${silenced.replace('work', 'rest')}`))).toEqual([]);
  expect(found([edit(path, silenced, ''), edit(`lib/${path}`, undefined, silenced)])).toEqual([]);
});

test.each([
  ['in a string', edit('a.js', '', "const marker = '// @ts-ignore';")],
  ['in prose', edit('README.md', '', '// @ts-ignore')],
  ['in generated code', edit('dist/a.js', '', '/* eslint-disable */')],
  ['of the formatter', edit('a.ts', '', '// biome-ignore format: a table')],
  ['on a new line of a test', edit('a.test.ts', 'f(1);\n', 'f(1);\n// @ts-expect-error\nf(null);\n')],
])('a suppression %s is ordinary', (_, change) => {
  expect(found(change)).toEqual([]);
});

test('a suppression on an old line of a test counts', () => {
  expect(found(edit('a.test.ts', 'f(1);\n', '// @ts-expect-error\nf(1);\n'))).toEqual(['suppression a.test.ts:1']);
});

test.each([
  ['tsconfig.json', '{"compilerOptions":{"strict":true}}', '{"compilerOptions":{"strict":false}}'],
  ['tsconfig.json', '{"compilerOptions":{"strict":true}}', '{"compilerOptions":{}}'],
  ['tsconfig.json', '{"include":["src"]}', '{"include":["src/easy"]}'],
  ['eslint.config.js', "rules: {\n  eqeqeq: 'error',\n}", "rules: {\n  eqeqeq: 'warn',\n}"],
  ['.eslintrc.yml', 'rules:\n', 'rules:\n  no-undef: 0\n'],
  ['.eslintignore', 'dist\n', 'dist\nsrc/hard.js\n'],
  ['package.json', '{\n "xo": {\n }\n}', '{\n "xo": {\n  "ignores": [\n   "lib"\n  ]\n }\n}'],
  ['pyproject.toml', '[tool.ruff.lint]\nselect = ["E", "F"]', '[tool.ruff.lint]\nselect = ["E"]'],
  ['pyproject.toml', '[tool.mypy]\n', '[tool.mypy]\nignore_errors = true'],
  ['setup.cfg', '[flake8]\nignore =\n  E1\n', '[flake8]\nignore =\n  E1\n  F821\n'],
  ['.flake8', '[flake8]\nmax-line-length = 88', '[flake8]\nmax-line-length = 200'],
  ['.golangci.yml', 'linters:\n  enable:\n  - vet\n  - errcheck', 'linters:\n  enable:\n  - vet'],
  ['Cargo.toml', '[lints.rust]\nunused = "deny"', '[lints.rust]\nunused = "allow"'],
  ['.rubocop.yml', 'Lint/Void:\n  Enabled: true', 'Lint/Void:\n  Enabled: false'],
  ['phpstan.neon', 'parameters:\n  level: 8', 'parameters:\n  level: 3'],
])('looser settings count and stricter ones do not: %s %#', (path, strict, loose) => {
  expect(findings(edit(path, strict, loose))).toMatchObject([{ kind: 'settings', file: path }]);
  expect(found(edit(path, loose, strict))).toEqual([]);
});

test('a finding shows the setting as it was and as it is', () => {
  expect(findings(edit('mypy.ini', '[mypy]\nstrict = True', '[mypy]\nstrict = False'))).toMatchObject([
    { line: 2, before: 'strict: True', now: 'strict: False' },
  ]);
});

const OFF = "rules: { 'no-console': 'off' }";

test.each([
  ['an ignored build folder', edit('tsconfig.json', '{}', '{"exclude":["dist"]}')],
  ['a newer linter', edit('package.json', '{"devDependencies":{"xo":"1"}}', '{"devDependencies":{"xo":"0"}}')],
  ['a move to another file', [edit('.eslintrc.js', OFF, undefined), edit('eslint.config.js', undefined, OFF)]],
  ['the settings of a new project', [edit('eslint.config.js', undefined, OFF), edit('a.js', undefined, 'f()')]],
])('no finding for %s', (_, edits) => {
  expect(found(edits)).toEqual([]);
});
