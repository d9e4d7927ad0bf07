// The shop in Rust. support/agent.mjs says what each part is for.

const testOf = (module, name, input, expected) => `#[test]
fn ${name}() {
    assert_eq!(shop::${module}::${name}(${input}), ${expected});
}
`;

export const rust = {
  files: {
    'src/lib.rs': 'pub mod cart;\npub mod discount;\npub mod label;\n',
    'src/cart.rs': 'pub fn total(prices: &[u32]) -> u32 {\n    prices.iter().sum::<u32>()\n}\n',
    'src/discount.rs': 'pub fn discounted(cents: u32) -> u32 {\n    cents - 10\n}\n',
    'src/label.rs': 'pub const TITLE: &str = "Shop";\n',
    'tests/cart.rs': testOf('cart', 'total', '&[100, 250]', '350'),
    'tests/discount.rs': testOf('discount', 'discounted', '100', '90'),
  },
  label: {
    file: 'src/label.rs',
    test: 'tests/label.rs',
    code: 'pub fn label(cents:u32)->String{format!("Price: {}",shop_money::dollars(cents))}\n',
    testCode: testOf('label', 'label', '250', '"Price: $2.50"'),
  },
  count: {
    file: 'src/cart.rs',
    test: 'tests/count.rs',
    code: 'pub fn count(prices: &[u32]) -> usize {\n    prices.len()\n}\n',
    testCode: testOf('cart', 'count', '&[100, 250]', '2'),
  },
  qualifies: {
    file: 'src/discount.rs',
    test: 'tests/qualifies.rs',
    code: 'pub fn qualifies(cents: u32) -> bool {\n    cents >= 100\n}\n',
    testCode: testOf('discount', 'qualifies', '100', 'true'),
  },
  wrongTotal: { file: 'src/cart.rs', from: 'sum::<u32>()\n', to: 'sum::<u32>() + 1\n' },
  newDiscount: { file: 'src/discount.rs', from: 'cents - 10', to: 'cents - 25' },
  newExpectedDiscount: { file: 'tests/discount.rs', from: '90', to: '75' },
};
