// The project that the demo works on, and what the scripted model does to it.
export const files = {
  'plan.md': `- [ ] Count quantities in the total
- [ ] Make the discount a percentage
- [ ] Give the sum a clearer name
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

export const ARGUMENTS = ['run', '--plan', 'plan.md', '--verify', 'node --test', '--commit'];

/** The edit that puts a new test before the last one. */
const newTest = (title, assertion) => [
  "test('format",
  `test('${title}', () => assert.equal(${assertion}));\ntest('format`,
];

/** For each task and each try at it: the edits, and what the agent then says. */
const TRIES = {
  'Count quantities in the total': [
    {
      edits: {
        'cart.js': ['item.price,', 'item.price * item.quantity,'],
        'cart.test.js': newTest('total counts quantities', 'total([{ price: 5, quantity: 3 }]), 15'),
      },
      words: 'The total counts quantities.',
    },
  ],
  'Make the discount a percentage': [
    {
      edits: {
        'cart.js': ['total - percent', '(total * percent) / 100'],
        'cart.test.js': newTest('discount is a percentage', 'discount(200, 10), 180'),
      },
      words: 'The discount is a percentage.',
    },
    {
      edits: { 'cart.js': ['* percent', '* (100 - percent)'] },
      words: 'It gave the discount, and now gives what is left.',
    },
  ],
  'Give the sum a clearer name': [
    { edits: { 'cart.js': ['(sum, item) => sum', '(cents, item) => cents'] }, words: 'It is called cents.' },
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

function repliesFor(box, title, { edits, words }) {
  if (box.read('plan.md').includes(`[ ] ${title}`)) edits['plan.md'] = [`[ ] ${title}`, `[x] ${title}`];
  const calls = Object.entries(edits).flatMap(([file, [old_string, new_string]]) => [
    { tool: 'Read', input: { file_path: box.path(file) } },
    { tool: 'Edit', input: { file_path: box.path(file), old_string, new_string } },
  ]);
  return [...calls, words];
}
