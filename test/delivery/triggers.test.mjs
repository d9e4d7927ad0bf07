import { expect, test } from 'vitest';
import { isTriggered } from '../../dist/github/workflows.js';

const pullRequest = { name: 'pull_request', branch: 'main', files: ['src/add.js'], types: ['opened'] };
const push = { name: 'push', branch: 'ralph/fix', files: ['src/add.js'] };

test.each([
  ['on: pull_request', pullRequest, true],
  ['"on": [push, pull_request]', pullRequest, true],
  ['\ufeffon:\r\n  pull_request:\r\n', pullRequest, true],
  ['on: push\njobs:\n  pull_request: {}', pullRequest, false],
  ['on: { pull_request: { types: [closed] } }', pullRequest, false],
  ['on: { pull_request: { types: opened } }', pullRequest, true],
  ['on: { pull_request: { branches: main } }', pullRequest, true],
  ['on: { pull_request: { branches-ignore: [main] } }', pullRequest, false],
  ['on: { pull_request: { branches: [main], paths: [docs/**] } }', pullRequest, false],
  ['on: { pull_request: { paths-ignore: [src/**] } }', pullRequest, false],
  ['on: { pull_request: { paths-ignore: [src/**] } }', { ...pullRequest, files: ['src/a', 'b'] }, true],
  ['on: { pull_request: { paths: [src/**, "!**.js"] } }', pullRequest, false],
  ['on: { pull_request: { paths: [src/**, "!**.js", src/add.js] } }', pullRequest, true],
  ['on: { push: { branches: ["*"] } }', push, false],
  ['on: { push: { branches: ["**"] } }', push, true],
  ['on: { push: { tags: ["v*"] } }', push, false],
  ['on: [', pullRequest, true],
  ['', pullRequest, false],
])('%j', (workflow, event, expected) => {
  expect(isTriggered(workflow, event)).toBe(expected);
});

test.each([
  ['*.js', 'src/add.js', false],
  ['**.js', 'src/add.js', true],
  ['**/README.md', 'README.md', true],
  ['docs/**/*.md', 'docs/a.md', true],
  ['*.jsx?', 'page.js', true],
  ['v[12].[0-9]+', 'v1.10', true],
  ['a.js', 'axjs', false],
  ['c\\+\\+/(x)', 'c++/(x)', true],
  ['資料/*', '資料/a', true],
])('the pattern %s on %s: %s', (pattern, file, expected) => {
  const workflow = JSON.stringify({ on: { push: { paths: [pattern] } } });
  expect(isTriggered(workflow, { ...push, files: [file] })).toBe(expected);
});
