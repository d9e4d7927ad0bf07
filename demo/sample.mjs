// The project that the demo fixes, and what the scripted model does to it.
export const files = {
  'cart.js': `exports.total = (items) => items.reduce((sum, item) => sum + item.price, 0);

exports.discount = (total, percent) => total - percent;

exports.format = (cents) => '$' + cents / 100;
`,
  'cart.test.js': `const assert = require('node:assert/strict');
const { test } = require('node:test');
const { discount, format, total } = require('./cart.js');

test('total counts quantities', () => assert.equal(total([{ price: 250, quantity: 2 }]), 500));
test('discount is a percentage', () => assert.equal(discount(500, 10), 450));
test('format shows cents', () => assert.equal(format(450), '$4.50'));
`,
};

export const COMMAND = '/ralph-loop "Make the cart tests pass" --verify "node --test" --completion-promise DONE';

export function script(file) {
  const edit = (old_string, new_string) => ({ tool: 'Edit', input: { file_path: file, old_string, new_string } });
  return [
    { tool: 'Read', input: { file_path: file } },
    edit('item.price', 'item.price * item.quantity'),
    'The total now counts quantities.',
    edit('total - percent', '(total * (100 - percent)) / 100'),
    'Fixed the discount. That should be everything.\n<promise>DONE</promise>',
    edit('cents / 100', '(cents / 100).toFixed(2)'),
    'I had missed the price format. It shows two decimals now.\n<promise>DONE</promise>',
  ];
}
