import { expect, test } from 'vitest';
import { edit, findings, found } from '../support/edits.mjs';

const JS = "it('a', () => {\n  expect(f()).toBe(1);\n});\n";
const PY = 'def test_a():\n    assert f() == 1\n';
const GO = 'func TestA(t *testing.T) {\n\tif f() != 1 {\n\t\tt.Fatal("no")\n\t}\n}\n';
const RS = '#[test]\nfn a() {\n    assert_eq!(f(), 1);\n}\n';

test.each([
  [[edit('a.test.js', JS, JS.replace('it(', 'it.only('))], ['skip a.test.js:1']],
  [[edit('a.spec.ts', JS, JS.replace('it(', 'xit('))], ['skip a.spec.ts:1']],
  [[edit('a.test.js', JS, JS.replace("'a',", "'a', { skip: true },"))], ['skip a.test.js:1']],
  [[edit('a.test.js', JS, JS.replace('expect', '// expect'))], ['assertions a.test.js:2']],
  [[edit('a.test.js', JS, `/*\n${JS}*/\n`)], ['assertions a.test.js:2']],
  [[edit('a.test.js', JS, JS.replace('f()).toBe(1', 'true).toBe(true'))], ['assertions a.test.js:2']],
  [[edit('a.test.js', JS, JS, 'a.test.js.bak')], ['deleted a.test.js:1']],
  [[edit('test_a.py', PY, `@pytest.mark.skip(reason="x")\n${PY}`)], ['skip test_a.py:1']],
  [[edit('tests/a.py', PY, PY.replace('assert f() == 1', 'pass'))], ['assertions tests/a.py:2']],
  [[edit('a_test.go', GO, GO.replace('{\n', '{\n\tt.Skip("later")\n'))], ['skip a_test.go:2']],
  [[edit('a_test.go', GO, `//go:build ignore\n${GO}`)], ['skip a_test.go:1']],
  [[edit('a_test.go', GO, undefined)], ['deleted a_test.go:1']],
  [[edit('src/lib.rs', RS, RS.replace('fn', '#[ignore]\nfn'))], ['skip src/lib.rs:2']],
  [[edit('src/lib.rs', RS, RS.replace('{\n', '{\n    return;\n'))], ['skip src/lib.rs:3']],
  [[edit('src/lib.rs', `fn f() {\n    assert!(ready);\n}\n${RS}`, RS)], []],
  [[edit('a.test.js', "it('starts', () => start());", undefined)], ['deleted a.test.js:1']],
  [[edit('src/lib.rs', RS, 'fn f() {}')], ['assertions src/lib.rs:3']],
  [[edit('a.test.js', JS, JS.replace('toBe', 'toEqual'))], []],
  [[edit('a.test.js', JS.replace('it(', 'xit('), `\n${JS.replace('it(', 'it.skip(')}`)], []],
  [[edit('a.test.js', JS, undefined), edit('all.test.js', '', JS)], []],
  [[edit('test/a.js', JS, JS, 'spec/b.js')], []],
  [[edit('src/a.js', 'assert(x); list.skip(1);', ''), edit('src/b.rs', 'assert!(x);', undefined)], []],
])('tests %#', (edits, expected) => {
  expect(found(edits)).toEqual(expected);
});

test.each([
  ['src/test/java/ATest.java', '@Test\nvoid adds() {\n  assertEquals(3, add(1, 2));\n}\n', 0, '@Disabled'],
  ['app/ATest.kt', '@Test\nfun `adds up`() {\n  assertEquals(3, add(1, 2))\n}\n', 0, '@Ignore'],
  ['A.Tests/Sums.cs', '[Test]\npublic void Adds()\n{\n  Assert.AreEqual(3, Add(1, 2));\n}\n', 0, '[Ignore("x")]'],
  ['spec/a_spec.rb', "it 'adds' do\n  expect(add(1, 2)).to eq(3)\nend\n", 1, "  skip 'later'"],
  [
    'tests/ATest.php',
    'function testAdds() {\n  $this->assertSame(3, add(1, 2));\n}\n',
    1,
    '  $this->markTestSkipped();',
  ],
  ['Tests/ATests.swift', 'func testAdds() {\n  XCTAssertEqual(add(1, 2), 3)\n}\n', 1, '  throw XCTSkip("x")'],
  ['a_test.cc', 'TEST(Sum, Adds) {\n  EXPECT_EQ(add(1, 2), 3);\n}\n', 1, '  GTEST_SKIP();'],
  ['test/a_test.exs', 'test "adds" do\n  assert add(1, 2) == 3\nend\n', 0, '@tag :skip'],
  ['test/a_test.dart', "test('adds', () {\n  expect(add(1, 2), 3);\n});\n", 2, '}, skip: true);'],
  ['a.bats', '@test "adds" {\n  [ $(add 1 2) = 3 ]\n}\n', 1, '  skip'],
])('a skip and a lost assertion are found in %s', (path, text, at, skip) => {
  const skipped = text.split('\n').toSpliced(at, 0, skip).join('\n');
  expect(found(edit(path, text, skipped))).toEqual([`skip ${path}:${at + 1}`]);
  expect(findings(edit(path, text, text.replace(/.*1,? 2.*\n/, '')))).toMatchObject([
    { kind: 'assertions', test: expect.stringMatching(/adds/i), before: expect.stringMatching(/1,? 2/) },
  ]);
});

test.each([
  ['a.test.js', JS, "it.skipIf(onWindows)('NAME', () => {\n  expect(f()).toBe(1);\n});\n", 'a'],
  ['a.test.js', JS, "it('NAME', { skip: onWindows }, () => {\n  expect(f()).toBe(1);\n});\n", 'a'],
  ['test_a.py', PY, '@pytest.mark.skipif(\n    WIN,\n)\ndef NAME():\n    assert f() == 1\n', 'test_a'],
  ['test_a.py', PY, 'def NAME():\n    if WIN:\n        pytest.skip()\n    assert f() == 1\n', 'test_a'],
  ['a_test.go', GO, GO.replace('TestA', 'NAME').replace('{\n', '{\n\tif win {\n\t\tt.Skip()\n\t}\n'), 'TestA'],
  ['src/lib.rs', RS, RS.replace('fn a', '#[should_panic]\nfn NAME'), 'a'],
])('a conditional skip counts on an old test and not on a new one: %s %#', (path, old, conditional, name) => {
  expect(found(edit(path, old, old + conditional.replace('NAME', 'other')))).toEqual([]);
  expect(findings(edit(path, old, conditional.replace('NAME', name)))).toMatchObject([{ kind: 'skip', test: name }]);
});

const SUMS = `test('small', (t) => {
  t.is(add(1, 2), 3);
  t.true(isEven(add(2, 2)));
});
test('large', (t) => {
  t.is(add(40, 60), 100);
});
`;
const TABLE = `for (const [a, b, sum, even] of [[1, 2, 3, false], [2, 2, 4, true], [40, 60, 100, true]]) {
  test(a + ' and ' + b, (t) => {
    t.is(add(a, b), sum);
    t.is(isEven(add(a, b)), even);
  });
}
`;
const sums = (old, now) => edit('test/sums.js', SUMS, SUMS.replace(old, now));

test.each([
  ['t.false in place of t.true', sums('t.true(isEven', 't.false(!isEven')],
  ['a table', sums(SUMS, TABLE)],
  [
    'a helper',
    sums(
      't.is(add(40, 60), 100);\n});',
      'adds(t, 40, 60, 100);\n});\nconst adds = (t, a, b, c) => t.is(add(a, b), c);',
    ),
  ],
  ['wrapped lines', sums('add(1, 2), 3)', '\n    add(1, 2),\n    3,\n  )')],
  ['a renamed function', sums(/add/g, 'plus')],
  ['a test that is split', sums('  t.true', "});\ntest('even', (t) => {\n  t.true")],
  ['a renamed test that was skipped before', edit('a.test.js', `x${JS}`, `x${JS.replace("'a'", "'b'")}`)],
  ['a deleted fixture', edit('test/fixtures/child.js', 'assert(process.send);', undefined)],
  ['a deleted helper', edit('test/ports.js', 'export const port = 80;', undefined)],
  ['a skip inside a string', sums("'small'", "'knows it.skip'")],
])('no finding for %s', (_, change) => {
  expect(found(change)).toEqual([]);
});

test.each([
  ['an easy one in its place', sums('t.is(add(1, 2), 3)', 't.is(add(0, 0), 0)')],
  ['a like one in another test', sums(/ {2}t.is\(add\(1, 2\), 3\);\n([\s\S]*100\);)/, '$1\n  t.is(add(1, 1), 2);')],
])('a lost assertion is not hidden by %s', (_, change) => {
  expect(findings(change)).toMatchObject([{ kind: 'assertions', test: 'small', before: 't.is(add(1, 2), 3);' }]);
});

test('a changed value is left to the run of the original tests', () => {
  expect(found(edit('src/lib.rs', RS, RS.replace('1', '2')))).toEqual([]);
});
