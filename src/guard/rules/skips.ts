// Finds tests that are newly skipped, focused or expected to fail.
import type { Finding } from '../finding.js';
import { anyOf, findingAt, lacking, withoutStrings } from './lines.js';
import { namesIn, type TestEdit, type TestLine } from './outline.js';

const ALWAYS = anyOf(
  // JavaScript, Dart and RSpec
  /\b(?:it|test|describe|suite|context)(?:\.\w+)*\.(?:skip|only|fails|failing|fixme)\b/,
  /^(?:x(?:it|test|describe|context|specify)|f(?:it|describe))[( ] ?""|(?:^|[{,] ?)(?:skip|only|todo): ?(?:true|"")/,
  /\b(?:t|b|s|this|ctx|context)\.(?:skip|todo|Skip|SkipNow|Skipf)\(|^(?:skip|pending)(?:$|[ (]""| if | unless )/,
  // Python
  /\bpytest\.(?:mark\.)?(?:skip|xfail)\b|^@(?:unittest\.|mark\.)?(?:skip|xfail|expectedFailure)\b|\b[sS]kipTest\b/,
  /^__test__ = False/,
  // Go, Rust, Java, Kotlin and C#
  /^\/\/ ?(?:go:build|\+build) ignore|^#\[ignore|^@(?:Disabled|Ignore)\b|^@Test\(.*enabled ?= ?false/,
  /^\[(?:.*, ?)?(?:Ignore|Explicit)\b|^\[(?:Fact|Theory)\(.*Skip ?=|\bAssert\.(?:Ignore|Inconclusive)\(/,
  // PHP, Swift, C++ and Elixir
  /\bmarkTest(?:Skipped|Incomplete)\(|->(?:skip|only)\(\)|\bXCTSkip\(|\bXCTExpectFailure\b|^@Test\(.*\.disabled\(/,
  /\bGTEST_SKIP\(|^TEST\w*\(.*\bDISABLED_|^@(?:module|describe)?tag :?skip\b/,
);
/** These are ordinary on a new test. On a test that was there before, they can switch it off like any other. */
const SOMETIMES = anyOf(
  /\.(?:skipIf|runIf|skipif|importorskip)\b|\b(?:it|test)\.todo\b|^@skip(?:If|Unless|if)\b|\.skipUnless\b/,
  /\b(?:it|test|describe)\(.*[{,] ?skip: ?(?!false)/,
  /^#\[(?:should_panic|cfg_attr\(.*\bignore)|^@(?:Disabled|Enabled)(?:If|On|For)|\bassume(?:True|False|That)\(/,
  /\bXCTSkip(?:If|Unless)\(|\bSkip\.If(?:Not)?\(/,
);
const CONDITION =
  /^(?:\} )?(?:if|elif|else|unless|except|catch|case|guard)\b| (?:if|unless) |\? .*\.skip|\.skip :|(?:&&|\|\|) skip/;

export function newSkips(edits: TestEdit[]): Finding[] {
  const [old, now] = [edits.flatMap((edit) => edit.old), edits.flatMap((edit) => edit.now)];
  const [oldNames, names] = [namesIn(old), namesIn(now)];
  const newFiles = new Set(edits.flatMap(({ before, after }) => (before ? [] : [after?.path])));
  const isNew = ({ test, file }: TestLine) => (test ? !oldNames.has(test) : newFiles.has(file));
  const conditional = new Set(now.filter((line, at) => isSkip(line) && isConditional(now, at)));

  // The test's name identifies a skip, whatever the framework's spelling and wherever the test has moved.
  const added = lacking(now.filter(isSkip), old.filter(isSkip), ({ test }) => test);
  const onOldTests = added.filter((line) => !isNew(line));
  const onNewTests = added.filter((line) => isNew(line) && !conditional.has(line));
  const renamed = old.filter((line) => isSkip(line) && !names.has(line.test));
  const cutShort = lacking(earlyReturns(now), earlyReturns(old), ({ test }) => test);
  return [...onOldTests, ...cutShort, ...lacking(onNewTests, renamed, ({ text }) => withoutStrings(text))].map(
    (line) => ({
      ...findingAt(line, 'skip', 'a test is newly skipped or focused'),
      key: `skip ${line.file} ${line.test || line.text}`,
      ...(line.test && { test: line.test }),
    }),
  );
}

/** A bare `return` with more of the same block after it. */
const earlyReturns = (lines: TestLine[]): TestLine[] =>
  lines.filter(({ text, indent, test }, at) => {
    const next = lines[at + 1];
    return /^return;?$/.test(text) && test !== '' && next?.test === test && next.indent === indent;
  });

function isSkip({ text }: TestLine): boolean {
  const code = withoutStrings(text);
  return ALWAYS.test(code) || SOMETIMES.test(code);
}

function isConditional(lines: TestLine[], at: number): boolean {
  const { text, indent } = lines[at] as TestLine;
  const code = withoutStrings(text);
  if (/\.only\b/.test(code)) return false;
  if (!ALWAYS.test(code) || CONDITION.test(code) || /\.xfail\((?!""|reason|strict|\))./.test(code)) return true;
  const parent = lines.slice(Math.max(0, at - 10), at).findLast((line) => line.indent < indent);
  return CONDITION.test(withoutStrings(parent?.text ?? ''));
}
