// Reads assertions as lists of names and values, which stay the same when a test is reformatted or changes framework.
import { anyOf, STRING, withoutStrings } from './lines.js';
import type { TestLine } from './outline.js';

export interface Assertion extends TestLine {
  terms: string[];
}

const ASSERTION = anyOf(
  /(?<![.\w])expect(?:TypeOf|Type|Error|Later)?\s*[(.{<]|\b(?:debug_)?assert\w*\s*[(.!]|^(?:assert|refute)\w* |\.should\b/,
  /\bt\.(?:is|not|true|false|truthy|falsy|ok|notOk|like|regex|same|match|throws\w*|rejects|(?:deep|strict|not)?[eE]qual)\(/,
  /^\w+\.(?:ok|notOk|true|false|same|throws|(?:deep|strict|not|loose)*[eE]quals?)\(|^(?:st|tt|t\d|test|tap)\.(?:is|not|match)\(/,
  /\bpytest\.(?:raises|warns)\(|\brequire\.[A-Z]\w+\(|\bt\.(?:Error|Fatal|Fail)|\b(?:check|expect|verify)\w+\(t,/,
  /\bAssert\.\w+|\.Should\(\)|\bshould(?:Be|Throw)|\bXCTAssert|#(?:expect|require)\(|\b(?:EXPECT|ASSERT)_\w+\(/,
  /\b(?:REQUIRE|CHECK)\w*\(|->expectException|\.expect\(\d|\beq\w*!\(|\.must_\w+|^\[\[? .* \]\]?$/,
);
const DECLARATION = /^(?:import|from|use|using|def|func|function|fn) |\brequire\(""\)/;
const TESTS_NOTHING = /\b(?:expect|assert[\w.]*!?)[ (]+(?:true|True|1)\s*(?:$|\)|,\s*(?:true|True|1|"")\))/;
/** Words that say how something is asserted, and not what. */
const FRAMEWORK =
  /^(?:(?:debug_|xct)?assert.*|expect(?:_.*)?|refute.*|should.*|to|to(?:be|equal|strict|match|have|throw|contain).*|(?:deep|strict|not|are)*(?:equal|same)|eq|is|ok|t|self|this|await|const|if|errorf?|fatalf?|require)$/i;
const TERM = new RegExp(`${STRING.source}|\\d[\\w.]*|\\w+`, 'g');
const MOST_LINES = 40;

export function assertionsIn(lines: TestLine[]): Assertion[] {
  return lines.flatMap((line, at) => {
    const code = withoutStrings(line.text);
    if (!ASSERTION.test(code) || DECLARATION.test(code)) return [];
    // In Go, the condition on the line above is the assertion, and this line only words the failure.
    const above = lines[at - 1];
    const isFailure = /^t\.(?:Error|Fatal|Fail)/.test(code) && above?.text.startsWith('if ');
    const assertion = above && isFailure ? above : { ...line, text: statementAt(lines, at) };
    const terms = termsOf(assertion.text);
    if (TESTS_NOTHING.test(code) || terms.every((term) => /^(?:err|nil)$/.test(term))) return [];
    return [{ ...assertion, terms }];
  });
}

/** Names, numbers and strings. Every string is given the same quotes. */
export function termsOf(text: string): string[] {
  const terms = (text.match(TERM) ?? []).filter((term) => !FRAMEWORK.test(term));
  return terms.map((term) => (/^['"`]/.test(term) ? `"${term.slice(1, -1).replace(/\\(?=['"`])/g, '')}"` : term));
}

export const isValue = (term: string): boolean => /^["\d]/.test(term);

/** The line with those that continue it, up to where its brackets close. */
export function statementAt(lines: TestLine[], start: number): string {
  const parts: string[] = [];
  let depth = 0;
  for (const { text, indent } of lines.slice(start, start + MOST_LINES)) {
    const isInside = depth > 0 && (indent > (lines[start]?.indent ?? 0) || /^[)\]}]/.test(text));
    if (parts.length > 0 && !isInside && !text.startsWith('.')) break;
    const code = withoutStrings(text).replace(/ (?:\/\/|#) .*/, '');
    depth += code.replace(/[^([{]/g, '').length - code.replace(/[^)\]}]/g, '').length;
    parts.push(text.replace(/ (?:\/\/|#) [^'"`]*$/, ''));
  }
  return parts.join(' ');
}
