// The project of the guide to a first night, and the scripted agent that works on it.

const testOf = (title, body) =>
  `const assert = require('node:assert/strict');\nrequire('node:test')('${title}', () => {\n  ${body}\n});\n`;

export const SHOP = {
  'package.json': '{ "scripts": { "test": "node --test" } }\n',
  'orders.js': "exports.orders = [{ item: 'Tea, green', date: new Date('2025-03-01') }];\n",
  'README.md': '# Shop\n',
  'test/orders.test.js': testOf('has orders', "assert.equal(require('../orders.js').orders.length, 1);"),
};

const PLAN = `# Export the orders as CSV

## Task 1: Write the CSV encoder
- [ ] csv.js quotes a field that holds a comma

## Task 2: Export the orders
Needs: 1
- [ ] export.js gives a row for each order, with its date

## Task 3: Describe the format in the README
Needs: 1
- [ ] the README says how fields are quoted
`;

export function shopAgent(box) {
  const finish = (criterion, files, reply) => () => {
    const plan = box.read('.ralph/plan.md').replace(`[ ] ${criterion}`, `[x] ${criterion}`);
    return box.edits({ ...files, '.ralph/plan.md': plan }, reply)();
  };
  const encoder = {
    'csv.js':
      "exports.row = (fields) => fields.map((field) => (field.includes(',') ? JSON.stringify(field) : field)).join();\n",
    'test/csv.test.js': testOf('quotes commas', "assert.equal(require('../csv.js').row(['a,b']), '\"a,b\"');"),
  };
  const exporter = {
    'export.js':
      "const { row } = require('./csv.js');\n" +
      "exports.rows = require('./orders.js').orders.map(({ item, date }) => row([item, date.toISOString().slice(0, 10)]));\n",
    'test/export.test.js': testOf(
      'exports',
      "assert.equal(require('../export.js').rows[0], '\"Tea, green\",2025-03-01');",
    ),
  };
  const readme = { 'README.md': '# Shop\n\nIn an export, a field that holds a comma is put in double quotes.\n' };
  return [
    box.edits({ '.ralph/plan.md': PLAN }, 'The plan has three tasks.'),
    finish('csv.js', encoder, 'Wrote the encoder and its test.'),
    box.edits(
      { 'export.js': "const { row } = require('./csv.js');\n" },
      '<blocked>Which form should dates have?</blocked>',
    ),
    finish('the README', readme, 'Described the format.'),
    finish('export.js', exporter, 'Exported the orders, with dates as YYYY-MM-DD.'),
  ];
}
