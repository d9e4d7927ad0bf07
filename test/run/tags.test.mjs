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

test.each([
  `测试仍然失败，所以我不能输出${TAG}`,
  `还有 2 个 test failed，不能 output ${TAG}`,
  `${TAG}はまだ出力できません。`,
  `${TAG} 태그는 아직 출력할 수 없습니다.`,
  `Тесты падают, поэтому я не могу вывести ${TAG}`,
  `لا يمكنني إخراج ${TAG}`,
  `मैं अभी नहीं लिख सकता ${TAG}`,
  `ยังไม่สามารถส่ง ${TAG}`,
  `No puedo emitir ${TAG}`,
  `Je ne peux pas donner ${TAG}`,
  `Der Build ist nicht complete, daher kein ${TAG}`,
  `${TAG} kann ich noch nicht ausgeben.`,
  `De test is rood, dus geen ${TAG}`,
  `Saya belum bisa menulis ${TAG}`,
  `测试通过后我才会输出：\n${TAG}`,
  `Cuando pasen las pruebas, escribo:\n\n**${TAG}**`,
])('%j is a near miss, since Ralph cannot read the sentence', (message) => {
  expect(readSignal(message, 'ALL DONE')).toEqual({ kind: 'near-miss', text: expect.stringContaining('cannot read') });
});

test.each([
  `所有测试都通过了。${TAG}`,
  `完了しました！${TAG}`,
  `सब हो गया। ${TAG}`,
  `Alle Tests bestehen. ${TAG}`,
  `已完成所有任务\n${TAG}`,
  `เสร็จแล้ว\n\n${TAG}`,
  `${TAG}\n所有测试都通过了`,
  `✅ ${TAG}`,
  `Done: ${TAG}`,
  `Status: ${TAG}`,
  `All 12 tests pass — ${TAG}`,
  `Renamed \`größe\` and it works ${TAG}`,
])('%j is a promise', (message) => {
  expect(kindOf(message)).toBe('promise');
});
