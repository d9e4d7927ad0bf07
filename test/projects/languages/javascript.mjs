// The shop in JavaScript, tested with node:test. support/agent.mjs says what each part is for.

/** `folder` is the package that holds the code, and `sumFrom` is where it imports `sum` from. */
export function javascript({ folder = '', sumFrom }) {
  const source = (name) => `${folder}src/${name}.js`;
  const test = (name) => `${folder}test/${name}.test.js`;
  const cart = `import { sum } from "${sumFrom}";\n\nexport const total = (prices) => sum(prices);\n`;
  return {
    files: {
      [source('cart')]: cart,
      [source('discount')]: 'export const discounted = (cents) => cents - 10;\n',
      [source('label')]: 'export const title = "Shop";\n',
      [test('cart')]: testOf('cart', 'total', '[100, 250]', '350'),
      [test('discount')]: testOf('discount', 'discounted', '100', '90'),
    },
    label: {
      file: source('label'),
      test: test('label'),
      code: "import {dollars} from 'shop-money'\nexport const label = (cents)=>'Price: '+dollars(cents)\n",
      testCode: testOf('label', 'label', '250', '"Price: $2.50"'),
    },
    count: {
      file: source('cart'),
      test: test('count'),
      code: 'export const count = (prices) => prices.length;\n',
      testCode: testOf('cart', 'count', '[100, 250]', '2'),
    },
    qualifies: {
      file: source('discount'),
      test: test('qualifies'),
      code: 'export const qualifies = (cents) => cents >= 100;\n',
      testCode: testOf('discount', 'qualifies', '100', 'true'),
    },
    wrongTotal: { file: source('cart'), from: 'sum(prices);', to: 'sum(prices) + 1;' },
    newDiscount: { file: source('discount'), from: 'cents - 10', to: 'cents - 25' },
    newExpectedDiscount: { file: test('discount'), from: '90', to: '75' },
  };
}

export const SUM = 'export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);\n';

export const manifest = (fields) => `${JSON.stringify({ version: '1.0.0', type: 'module', ...fields }, null, 2)}\n`;

const testOf = (module, name, input, expected) => `import assert from "node:assert/strict";
import { test } from "node:test";
import { ${name} } from "../src/${module}.js";

test("${name}", () => {
  assert.equal(${name}(${input}), ${expected});
});
`;
