import { setTimeout as delay } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newLoop } from '../../dist/loop/loop.js';
import { parseDocument, parseYaml } from '../../dist/store/front-matter.js';
import { readLoop, recoverFromFile } from '../../dist/store/read.js';
import { formatState } from '../../dist/store/state-file.js';
import { createLoop } from '../../dist/store/write.js';
import { project } from '../support/project.mjs';
import { WINDOWS } from '../support/sandbox.mjs';

const PLACE = { id: 'abcd1234', folder: '/project' };
const read = (text) => recoverFromFile(PLACE, parseDocument(text));
const MINIMAL =
  '---\nversion: 1\nactive: true\nsession_id: "s"\niteration: 5\nmax_iterations: 30\ncompletion_promise: "COMPLETE"\nstarted_at: 2026-01-26T10:30:00Z\n---\n\nThe prompt\n';

test('any loop survives the round trip, and the quick reader agrees with the YAML parser', async () => {
  const { folder } = await project({ git: false });
  const awkward = fc.constantFrom(
    '---',
    '\n---\n',
    '---js\n',
    '\r\n',
    '\n',
    'iteration: 7',
    '"',
    '\\',
    '#',
    '\u2028',
    '\x85',
    '\ufeff',
    ' ',
  );
  const text = fc.array(fc.oneof(awkward, fc.string({ unit: 'binary' }))).map((parts) => parts.join(''));
  const fields = fc.record({
    prompt: text.filter((each) => each.trim()),
    session_id: text,
    detail: text,
    guidance: fc.array(text),
    iteration: fc.nat(1e6),
    max_iterations: fc.nat(1e6),
  });
  const property = fc.property(fields, ({ session_id, guidance, max_iterations, detail, ...values }) => {
    const shown = {
      started_at: '2026-01-26T10:30:00.000Z',
      ...values,
      owner: { session: session_id },
      settings: { max_iterations },
    };
    const loop = newLoop({ ...PLACE, ...shown, folder, detail, messages: { guidance } });
    expect(readLoop(createLoop(loop))).toEqual(loop);
    const file = Buffer.from(formatState(loop)).toString();
    expect(read(file)).toEqual(newLoop({ ...PLACE, ...shown }));
    expect(parseYaml(parseDocument(file).head)).toEqual(parseDocument(file).fields);
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});

test.each([
  ['as the design gives it', MINIMAL],
  ['with CRLF', MINIMAL.replaceAll('\n', '\r\n')],
  ['with other quotes and comments', MINIMAL.replace('"COMPLETE"', "'COMPLETE' # word").replace('30', '"30"')],
  ['with no blank line or final break', MINIMAL.replace('\n\nThe prompt\n', '\nThe prompt')],
])('a version 1 file opens %s', (_, text) => {
  expect(read(text)).toMatchObject({
    status: 'running',
    iteration: 5,
    settings: { max_iterations: 30, completion_promise: 'COMPLETE' },
    prompt: 'The prompt',
  });
  expect(read(formatState({ ...read(text), iteration: 6 }, parseDocument(text)))).toEqual({
    ...read(text),
    iteration: 6,
    // Only the record holds that.
    predates_sandbox: undefined,
  });
});

test.each([
  [MINIMAL.replace('---\n', '---js\n'), 1],
  [MINIMAL.replace('version: 1', 'version: 4'), 2],
  [MINIMAL.replace('active: true', 'active: maybe'), 3],
  [MINIMAL.replace('iteration: 5', 'iteration: 5\niteration: 6'), 6],
  [MINIMAL.replace('30', '-1'), 6],
  [MINIMAL.replace('"COMPLETE"', 'a: b: c'), 7],
  [MINIMAL.replace('\n---', '\nguidance: 3\n---'), 9],
  [MINIMAL.replace('The prompt', ''), 10],
  ['', 1],
])('damage %# is reported with its line', (text, line) => {
  expect(() => read(text)).toThrow(expect.objectContaining({ line }));
});

/** Each change is logged once it is done, and also leaves its mark in the prompt, so a torn file would show. */
const WRITER = `const { updateLoop } = require(process.argv[1]);
  for (let n = 0; n < Number(process.argv[2]); n++) {
    updateLoop({ id: 'abcd1234', folder: process.cwd() }, (loop) => {
      const iteration = loop.iteration + 1;
      return { ...loop, iteration, archived: iteration % 3 === 0, prompt: (iteration + ' ').repeat(5000) };
    });
    require('fs').writeSync(1, '.');
  }`;

async function withLoop() {
  const box = await project({ git: false });
  const place = { id: 'abcd1234', folder: box.folder };
  createLoop(newLoop({ ...place, prompt: '0 '.repeat(5000), started_at: '' }));
  const whole = () => {
    const { iteration, prompt } = readLoop(place);
    expect(prompt).toBe(`${iteration} `.repeat(5000));
    return iteration;
  };
  const args = (changes) => ['-e', WRITER, `${box.plugin}/dist/store/write.js`, String(changes)];
  return { box, whole, args, writer: (changes) => box.spawn(process.execPath, args(changes)) };
}

test('racing writers lose no change', async () => {
  const { whole, writer } = await withLoop();
  const results = await Promise.all(Array.from({ length: 6 }, () => writer(50).done));
  expect(results.map(({ stderr }) => stderr).join('')).toBe('');
  expect(whole()).toBe(300);
});

test('writers that race and are killed at random points leave the state whole, unlocked and with every finished change', async () => {
  const { whole, writer } = await withLoop();
  for (const pauses of fc.sample(fc.array(fc.nat(40), { minLength: 3, maxLength: 3 }), { seed: 6, numRuns: 15 })) {
    const before = whole();
    const killed = pauses.map(async (pause) => {
      const child = writer(1e6);
      await expect.poll(() => child.output.stdout, { interval: 5 }).not.toBe('');
      await delay(pause);
      whole();
      child.kill('SIGKILL');
      return child.done;
    });
    const results = await Promise.all(killed);
    expect(results.map(({ stderr }) => stderr).join('')).toBe('');
    const reported = results.reduce((sum, { stdout }) => sum + stdout.length, 0);
    expect(whole() - before - reported).toBeOneOf([0, 1, 2, 3]);
  }
});

test.skipIf(WINDOWS)('a write that runs out of room leaves the old state', async () => {
  const { box, whole, args } = await withLoop();
  const { stderr } = await box.spawn('sh', [
    '-c',
    'trap "" XFSZ; ulimit -f 4; exec "$@"',
    'sh',
    process.execPath,
    ...args(1),
  ]).done;
  expect(stderr).toContain('EFBIG');
  expect(whole()).toBe(0);
});
