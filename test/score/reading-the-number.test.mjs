import { expect, test } from 'vitest';
import { isSameUnit, readScore } from '../../dist/work/score/measure.js';

test.each([
  ['42\n', 42, ''],
  ['built 3 files\nsize: 12.5 kB\ndone\n', 12.5, 'kB'],
  ['\x1b[32m85.71%\x1b[0m\r\n', 85.71, '%'],
  ['10%\r50%\rtook 1.234s\r\n', 1.234, 's'],
  ['loss=-1.5e-3', -0.0015, ''],
  ['−2 °C', -2, '°C'],
  ['+3E2 ops/sec', 300, 'ops/sec'],
  ['-0', 0, ''],
  ['time .5 µs', 0.5, 'µs'],
  ['waiting...7', 7, ''],
  ['The size is 12.', 12, ''],
  ['12,5 ms', 12.5, 'ms'],
  ['0,125', 0.125, ''],
  ['1,234,567 bytes', 1234567, 'bytes'],
  ['1,234.5', 1234.5, ''],
  ['1.234,5', 1234.5, ''],
  ['1\u202f234\u00a0ms', 1234, 'ms'],
  ["1'234", 1234, ''],
  ['  812 dist/app2.js', 812, ''],
  ['812 bundle.js', 812, ''],
  ['14 ms (p95)', 14, 'ms'],
  ['p95 120 ms', 120, 'ms'],
  ['{"runs":3,"mean":0.25}', 0.25, ''],
  ['run 3 12.5', 12.5, ''],
  ['cost: $4.20', 4.2, ''],
])('%j is %d %s', (output, value, unit) => {
  expect(readScore(output)).toMatchObject({ value, unit });
});

test.each([
  '1,234 bytes',
  '1 234 bytes',
  '41/50',
  '41 / 50',
  'real 0m1.234s',
  '1 min 30 s',
  '1:23.45',
  'version 1.2.3',
  'version v1.2.3',
  '12.3 ms ± 0.4 ms',
  '1234 ops/sec ±0.5%',
  'bench: 1234 ns/iter (+/- 56)',
  '1 s 200 ms',
  '10-20',
  'size-5',
  '3,4,5',
  '0x1F',
  '#DIV/0!',
])('%j can be read in two ways, and is named', (output) => {
  expect(readScore(output).problem).toBe(`printed a number that can be read in two ways: "${output}"`);
});

test.each([
  ['', 'printed no number'],
  ['all good', 'printed no number: "all good"'],
  ['5 runs\nmean NaN ms', 'printed NaN after its last number: "mean NaN ms"'],
  ['5 runs, mean n/a', 'printed n/a after its last number: "5 runs, mean n/a"'],
  ['5 runs: １２', 'printed １２ after its last number: "5 runs: １２"'],
  ['1e999', 'printed a number that is too large: "1e999"'],
])('%j has no score', (output, problem) => {
  expect(readScore(output)).toEqual({ problem });
});

test.each([
  ['error', 'errors', true],
  ['byte', 'bytes', true],
  ['ms', 's', false],
  ['ms', 'm', false],
  ['kB', 'MB', false],
  ['ms', '', false],
])('%s and %s are the same unit: %s', (one, other, same) => {
  expect(isSameUnit(one, other)).toBe(same);
});
