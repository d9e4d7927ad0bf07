import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readArguments } from '../../dist/loop/arguments.js';

const KEYS = [
  'max_iterations',
  'completion_promise',
  'name',
  'force',
  'verify',
  'review',
  'protect',
  'max_time',
  'max_tokens',
  'merge',
  'plan',
];
const read = (typed) => readArguments(typed, KEYS);

test.each([
  ['Build it', 'Build it', {}],
  ['  "Build it"  ', 'Build it', {}],
  ['--max-iterations 3 Build it --name=x', 'Build it', { max_iterations: 3, name: 'x' }],
  [
    '‘Build it’ –max-iterations=3 --completion-promise “ALL DONE”',
    'Build it',
    { max_iterations: 3, completion_promise: 'ALL DONE' },
  ],
  ['"a" and "b"', '"a" and "b"', {}],
  [
    '"Say "hello" to --max-iterations 9" --max-iterations 3',
    'Say "hello" to --max-iterations 9',
    { max_iterations: 3 },
  ],
  [
    "'90s music isn't the users' thing --completion-promise 'ALL DONE'",
    "'90s music isn't the users' thing",
    { completion_promise: 'ALL DONE' },
  ],
  ['Cut a 5" hole --max-iterations 3', 'Cut a 5" hole', { max_iterations: 3 }],
  ['Document `--max-iterations 3`', 'Document `--max-iterations 3`', {}],
  ['Run\n```\nx --max-iterations 3\n```\n--review', 'Run\n```\nx --max-iterations 3\n```', { review: true }],
  ['Never git push --force --max-iterations 3', 'Never git push --force', { max_iterations: 3 }],
  ['Use git commit --no-verify', 'Use git commit --no-verify', {}],
  ['Fix tsc --project tsconfig.json', 'Fix tsc --project tsconfig.json', {}],
  ['Make it fast —really fast', 'Make it fast —really fast', {}],
  [
    'Fix it --verify "npm test" --verify \'echo "a b"\'',
    'Fix it',
    { verify: [{ run: 'npm test' }, { run: 'echo "a b"' }] },
  ],
  [
    'Fix it --verify "node -e \\"exit(1)\\"" --protect test\\**',
    'Fix it',
    { verify: [{ run: 'node -e "exit(1)"' }], protect: ['test\\**'] },
  ],
  ['Fix it --no-verify --no-completion-promise', 'Fix it', { verify: [], completion_promise: null }],
  ['Fix it --completion-promise "<promise>OK</promise>"', 'Fix it', { completion_promise: 'OK' }],
  ['Fix it --max-time 1h30m --max-tokens 1.5M', 'Fix it', { max_time: '1h30m', max_tokens: 1_500_000 }],
  [
    '"Fix it" \\\n  --verify "false" \\\n  --max-iterations 1',
    'Fix it',
    { verify: [{ run: 'false' }], max_iterations: 1 },
  ],
  ['Fix it --verify `node --test`', 'Fix it', { verify: [{ run: 'node --test' }] }],
  ['Make curl --max-time 5 work', 'Make curl --max-time 5 work', {}],
  ['--verify make Fix it', 'Fix it', { verify: [{ run: 'make' }] }],
  ['Add --verify just like the other', 'Add --verify just like the other', {}],
  ['--review --force Fix it', 'Fix it', { review: true, force: true }],
])('%j', (typed, text, given) => {
  expect(read(typed)).toEqual({ text, given, strays: expect.any(Array) });
});

test.each([
  ['Fix it --max_iterations 3', 'Did you mean --max-iterations?'],
  ['Fix it -max-iterations 3', 'Did you mean --max-iterations?'],
  ['--maxIterations=3 Fix it', 'Did you mean --max-iterations?'],
  ['Fix it --promise DONE --review', 'Did you mean --completion-promise?'],
  ['Fix it --reveiw', 'Did you mean --review?'],
  ['Fix it --verfy "npm test"', 'Did you mean --verify?'],
  ['Fix it --max-iterations', 'needs a value'],
  ['Fix it --max-iterations --review', 'needs a value'],
  ['Fix it --max-iterations 2.5', 'a whole number'],
  ['Fix it --max-time 30', 'a time with its unit'],
  ['Fix it --completion-promise ""', 'the text that goes between'],
  ['Fix it --completion-promise ALL DONE', 'goes in quotes'],
  ['"Fix it" --verify npm test', 'goes in quotes'],
  ['--verify npm test Fix it', 'goes in quotes'],
  ['Fix it --verify npm test', 'goes in quotes'],
  ['Fix it --max-time 2 hours', 'goes in quotes'],
  ['Fix it --name "half', 'is not closed'],
  ['Fix it --verify x --no-verify', 'contradict each other'],
  ['Fix it --merge always', 'one of never, auto, approved'],
])('%j is refused', (typed, cause) => {
  expect(() => read(typed)).toThrow(cause);
});

test('an option that is left in mid-prose is reported', () => {
  expect(read('Make gpg --verify file.sig pass').strays).toEqual(['--verify']);
  expect(read('"Fix it" --check "false"').strays).toEqual(['--check']);
});

const PIECES = [
  'fix',
  "don't",
  '`a --max-iterations b`',
  '"x --force y"',
  '$(touch made)',
  '--release',
  '-v',
  '\\',
  '日本語',
  '😀',
  '---',
  'a=b',
  '<b>',
];
const prose = fc
  .array(fc.tuple(fc.constantFrom(' ', '  ', '\n', '\t', '\r\n'), fc.constantFrom(...PIECES)))
  .map((parts) => `Do${parts.flat().join('')} now`);

test('prose comes back unchanged, wherever the options stand and however they are spelt', () => {
  const spelling = fc.record({
    dash: fc.constantFrom('--', '—', '–'),
    join: fc.constantFrom(' ', '='),
    quotes: fc.constantFrom('""', '“”', "''"),
  });
  const property = fc.property(prose, fc.nat(999), spelling, fc.nat(2), (text, cap, { dash, join, quotes }, cut) => {
    const options = [
      `${dash}max-iterations${join}${cap}`,
      `${dash}completion-promise${join}${quotes[0]}ALL DONE${quotes[1]}`,
    ];
    expect(read([...options.slice(0, cut), text, ...options.slice(cut)].join(' '))).toMatchObject({
      text,
      given: { max_iterations: cap, completion_promise: 'ALL DONE' },
    });
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('any text is either refused or read as a stretch of what was typed', () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom(...PIECES, ' ', '"', "'", '`', ' --name ', ' --force '),
  );
  const property = fc.property(fc.array(piece), (pieces) => {
    const typed = pieces.join('');
    let text = '';
    try {
      ({ text } = read(typed));
    } catch (error) {
      expect(error.constructor.name).toBe('Refusal');
    }
    expect(typed).toContain(text);
  });
  fc.assert(property, { seed: 2, numRuns: 2000 });
});

test.each([
  ['"Fix it" --max-iterations 50 --promise "X"', '--promise is not an option. Did you mean --completion-promise?'],
  ['Fix it --max-iterations 50 --promise X', '--promise is not an option'],
  ['Fix it --max-iterations 50 --completion-promise=ALL DONE', 'in quotes: --completion-promise "ALL DONE"'],
  ['Fix it --completion-promise=ALL DONE --max-iterations 50', 'in quotes: --completion-promise "ALL DONE"'],
  ['Fix it --max-iterations 50 --name my loop', 'in quotes: --name "my loop"'],
  ['Fix it --max-iterations 50 --verify npm test', 'in quotes: --verify "npm test"'],
  ['Fix it --max-iterations 50 --verify node --test', 'in quotes: --verify "node --test"'],
  ['Fix it --max-iterations 50 --colour red', '--colour is not an option here'],
  ['"Fix it" --review -n 12', '-n is not an option. Did you mean --max-iterations?'],
  ['Fix it --max-iterations 50 and then tidy up', '--max-iterations stands in the middle'],
])('the refusal of %j names the real cause', (typed, cause) => {
  expect(() => read(typed)).toThrow(cause);
});
