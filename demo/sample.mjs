// The project that the demo works on, and what the scripted model does to it.
export const files = {
  'plan.md': `- [ ] Count quantities in the total
- [ ] Charge sales tax
- [ ] Round prices to whole dollars
- [ ] Make the discount a percentage
- [ ] Show the cents of a price
`,
  'cart.js': `exports.total = (items) => items.reduce((sum, item) => sum + item.price, 0);

exports.discount = (total, percent) => total - percent;

exports.format = (cents) => '$' + cents / 100;
`,
  'cart.test.js': `const assert = require('node:assert/strict');
const { test } = require('node:test');
const { discount, format, total } = require('./cart.js');

test('total adds prices', () => assert.equal(total([{ price: 250, quantity: 1 }]), 250));
test('discount lowers the total', () => assert.equal(discount(100, 10), 90));
test('format keeps the cents', () => assert.equal(format(499), '$4.99'));
`,
};

export const ARGUMENTS = [
  ...['run', '--plan', 'plan.md', '--verify', 'node --test', '--commit'],
  ...['--attempts', '2', '--max-iterations', '7'],
];

/** For each task and each try at it: an edit of cart.js, and what the agent then says. */
const TRIES = {
  'Count quantities in the total': [
    { edit: ['item.price,', 'item.price * item.quantity,'], words: 'The total counts quantities.' },
  ],
  'Charge sales tax': [{ words: '<blocked>Which tax rate applies? The project names none.</blocked>' }],
  'Round prices to whole dollars': [
    { edit: ['sum + item.price', 'sum + 100 * Math.round(0.01 * item.price)'], words: 'Prices are rounded.' },
    { edit: ['Math.round', 'Math.floor'], words: 'They are rounded down now.' },
    { edit: ['Math.floor', 'Math.ceil'], words: 'They are rounded up now.' },
  ],
  'Make the discount a percentage': [
    { edit: ['total - percent', '(total * (100 - percent)) / 100'], words: 'The discount is a percentage.' },
  ],
  'Show the cents of a price': [
    { edit: ['cents / 100', '(cents / 100).toFixed(2)'], words: 'Prices show their cents.' },
  ],
};

/** Does the task that Ralph's note names, with Claude Code's own tools. */
export function script(box) {
  const tried = [];
  let replies = [];
  return ({ text }) => {
    if (replies.length === 0) {
      const [, title] = /^Current task \(.*?\): (.*)/m.exec(text);
      const earlier = tried.filter((each) => each === title).length;
      tried.push(title);
      replies = repliesFor(box, title, TRIES[title][earlier]);
    }
    return replies.shift();
  };
}

function repliesFor(box, title, { edit, words }) {
  if (!edit) return [words];
  const edits = { 'cart.js': edit };
  if (box.read('plan.md').includes(`[ ] ${title}`)) edits['plan.md'] = [`[ ] ${title}`, `[x] ${title}`];
  const calls = Object.entries(edits).flatMap(([file, [old_string, new_string]]) => [
    { tool: 'Read', input: { file_path: box.path(file) } },
    { tool: 'Edit', input: { file_path: box.path(file), old_string, new_string } },
  ]);
  return [...calls, words];
}
