// A tiny project with one bug, and a reviewer's answers.
export const TEST_FILE = `const assert = require('node:assert/strict');
const { test } = require('node:test');
const { add } = require('../add.js');

test('adds', () => {
  assert.equal(add(2, 3), 5);
});
`;

export const ADDER = { 'add.js': 'exports.add = (a, b) => a - b;\n', 'test/add.test.js': TEST_FILE };

export const FIXED = { 'add.js': 'exports.add = (a, b) => a + b;\n' };

export const PASS = { verdict: { verdict: 'pass', summary: 'It does what was asked.', problems: [], criteria: [] } };

export const rejection = (problem) => ({
  verdict: { verdict: 'fail', summary: 'Not yet.', problems: [problem], criteria: [] },
});
