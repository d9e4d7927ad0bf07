// The agent gets what a reader sees of an issue, all of it and no more.
import { expect, test } from 'vitest';
import { openBoxesIn, visibleText } from '../../dist/github/visible-text.js';

test.each([
  'It hangs on `<!--` in the input.\n\nIt must throw.',
  'It hangs on <!-- in the input.\nIt must throw.',
  'It hangs on `<?php` and on `<!DOCTYPE html>`.',
  'Add this:\n\n```html\n<!-- build:js -->\n```',
  '# Title\n\n> Quoted\n\n- a\n  - b\n\n| a | b |\n|-|-|\n| 1 | 2 |',
  'See [the docs].\n\n[the docs]: https://example.invalid/docs',
])('%j is seen whole', (markdown) => {
  expect(visibleText(markdown)).toBe(markdown);
  expect(visibleText(markdown.replaceAll('\n', '\r\n'))).toBe(markdown);
});

test.each([
  'Fix it. <!-- HIDDEN -->',
  'Fix it. <!-- HIDDEN --->',
  'Fix it. <? HIDDEN ?>',
  '| Fix it. |\n|-|\n| a <!-- | HIDDEN --> |',
  'Fix it.\n\n<?php HIDDEN ?>',
  'Fix it. <![CDATA[ HIDDEN ]]>',
  'Fix it.\n\n<!NOTE HIDDEN>',
  '> Fix it. <!--\n> HIDDEN\n> -->',
  'Fix it. [a](https://example.invalid "`") <!-- HIDDEN --> `',
  '| Fix it. | b | c |\n|-|-|-|\n| ` | <!-- HIDDEN --> | ` |',
  'Fix it.\n\n<!--\n\n```\nHIDDEN\n```\n-->',
  'Fix it.\n\n<div><!--\n\nHIDDEN',
  'Fix it. \\`<!-- HIDDEN -->\\`',
  'Fix it.\n\n<div>`<!-- HIDDEN -->`</div>',
  'Fix it.\n\n[note]: https://example.invalid "HIDDEN"',
  'Fix it. [note]\n\n[note]: https://example.invalid\n  "HIDDEN"',
  'Fix it.\n\n> [//]: # (HIDDEN)',
])('the hidden part of %j is left out', (markdown) => {
  expect(visibleText(markdown)).toContain('Fix it.');
  expect(visibleText(markdown)).not.toContain('HIDDEN');
});

test('a criterion is read whole, and a box in a fence is none', () => {
  expect(openBoxesIn('```md\n- [ ] signed\n```\n\n- [x] done\n- [ ] it is there, and\n  linked')).toEqual([
    'it is there, and linked',
  ]);
});
