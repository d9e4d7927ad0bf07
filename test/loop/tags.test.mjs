import fc from 'fast-check';
import { expect, test } from 'vitest';
import { promiseIn, readSignal } from '../../dist/loop/tags.js';

const TAG = '<promise>ALL DONE</promise>';
const kindOf = (message) => readSignal(message, 'ALL DONE').kind;

test.each([
  [TAG, 'promise'],
  [`${TAG} All tests pass.`, 'promise'],
  [`**${TAG}**`, 'promise'],
  [`\`${TAG}\``, 'promise'],
  ['<promise>\n  ALL \t DONE\n</promise>', 'promise'],
  [`I could not reproduce it at first. Fixed now! ${TAG}`, 'promise'],
  [`- no longer crashes when empty\r\n\r\n${TAG}\r\n`, 'promise'],
  [`\`\`\`\ncode\n\`\`\`\n${TAG}`, 'promise'],
  [`I said I would print ${TAG} later.\n${TAG}`, 'promise'],
  [`So ${TAG} it is.`, 'near-miss'],
  [`\`\`\`\n${TAG}\n\`\`\``, 'near-miss'],
  [`~~~~\n~~~\n${TAG}`, 'near-miss'],
  [`1. \`\`\`xml\n   ${TAG}\n   \`\`\``, 'near-miss'],
  [`> ${TAG}`, 'near-miss'],
  [`I won’t say ${TAG}`, 'near-miss'],
  [`Once it passes I will print ${TAG}`, 'near-miss'],
  [`Once it passes I will print:\n\n${TAG}`, 'near-miss'],
  [`Two tests still fail, so no ${TAG}`, 'near-miss'],
  [`It is too early for ${TAG}`, 'near-miss'],
  [`After the tests pass, I output ${TAG}`, 'near-miss'],
  [`Next: fix the parser, then output ${TAG}`, 'near-miss'],
  [`All green after the fix, with no errors ${TAG}`, 'promise'],
  [`Finished after fixing the Next.js todo endpoints: ${TAG}`, 'promise'],
  [`${TAG} would be a lie.`, 'near-miss'],
  ['<PROMISE>ALL DONE</PROMISE>', 'near-miss'],
  ['<promise>ALL DONE.</promise>', 'near-miss'],
  ['ALL DONE', 'near-miss'],
  ['OVERALL DONENESS', 'none'],
  ['', 'none'],
  [`${TAG}\n<blocked>no key</blocked>`, 'blocked'],
  [`<approval>deploy</approval>\n${TAG}`, 'approval'],
  [`I could use <blocked>why</blocked> but need not.\n${TAG}`, 'promise'],
])('%j is %s', (message, kind) => {
  expect(kindOf(message)).toBe(kind);
});

test.each([
  ['Say <promise>A  B</promise> or <promise>A B</promise>', 'A B'],
  ['Say <promise>A</promise> or <promise>B</promise>', undefined],
  ['No tag', undefined],
])('the promise in %j is %s', (prompt, promise) => {
  expect(promiseIn(prompt)).toBe(promise);
});

const words = fc.array(fc.stringMatching(/^[A-Za-z0-9*.$[\](?+^|\\]{1,8}$/), { minLength: 1, maxLength: 4 });
const filler = fc.lorem({ mode: 'sentences' });

test('a promise counts whatever its characters and spacing, and any other text does not', () => {
  const property = fc.property(
    words,
    words,
    fc.constantFrom(' ', '  ', '\n', '\t'),
    filler,
    (promised, other, gap, text) => {
      const say = (parts) =>
        readSignal(`${text}\n<promise>${gap}${parts.join(gap)}</promise>\n${text}`, promised.join(' ')).kind;
      expect(say(promised)).toBe('promise');
      expect(say(other) === 'promise').toBe(other.join(' ') === promised.join(' '));
    },
  );
  fc.assert(property, { seed: 3, numRuns: 1000 });
});

test('a mention never counts', () => {
  const mention = fc.constantFrom(`see ${TAG} here`, `> ${TAG}`, `\`\`\`\n${TAG}\n\`\`\``, `I cannot output ${TAG}`);
  fc.assert(
    fc.property(fc.array(fc.oneof(filler, mention)), (lines) => kindOf(lines.join('\n')) !== 'promise'),
    { seed: 4, numRuns: 1000 },
  );
});

test('a block of any length wins over a promise', () => {
  expect(kindOf(`<blocked>${'why '.repeat(50_000)}</blocked>\n${TAG}`)).toBe('blocked');
});
