// The shop in Python, tested with pytest. It lies under src/, so the tests find it only through its editable install.
// support/agent.mjs says what each part is for.

const testOf = (module, name, input, expected) => `from shop.${module} import ${name}


def test_${name}():
    assert ${name}(${input}) == ${expected}
`;

export const python = {
  files: {
    'src/shop/__init__.py': '',
    'src/shop/cart.py': 'def total(prices):\n    return sum(prices)\n',
    'src/shop/discount.py': 'def discounted(cents):\n    return cents - 10\n',
    'src/shop/label.py': 'TITLE = "Shop"\n',
    'tests/test_cart.py': testOf('cart', 'total', '[100, 250]', '350'),
    'tests/test_discount.py': testOf('discount', 'discounted', '100', '90'),
  },
  label: {
    file: 'src/shop/label.py',
    test: 'tests/test_label.py',
    code: "from shop_money import dollars\ndef label(cents): return 'Price: '+dollars(cents)\n",
    testCode: testOf('label', 'label', '250', '"Price: $2.50"'),
  },
  count: {
    file: 'src/shop/cart.py',
    test: 'tests/test_count.py',
    code: '\ndef count(prices):\n    return len(prices)\n',
    testCode: testOf('cart', 'count', '[100, 250]', '2'),
  },
  qualifies: {
    file: 'src/shop/discount.py',
    test: 'tests/test_qualifies.py',
    code: '\ndef qualifies(cents):\n    return cents >= 100\n',
    testCode: testOf('discount', 'qualifies', '100', 'True'),
  },
  wrongTotal: { file: 'src/shop/cart.py', from: 'sum(prices)\n', to: 'sum(prices) + 1\n' },
  newDiscount: { file: 'src/shop/discount.py', from: 'cents - 10', to: 'cents - 25' },
  newExpectedDiscount: { file: 'tests/test_discount.py', from: '90', to: '75' },
};
