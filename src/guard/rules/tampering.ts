// Finds source that keeps a test from failing, whatever the result that it computes.

import { isSource } from '../../checks/test-files.js';
import type { Edit, Finding } from '../finding.js';
import { anyOf, codeLinesOf, findingAt, type Line, writtenIn } from './lines.js';

const EXIT = /(?:^|[:;){] |&& )(?:process\.(?:exit|reallyExit)|sys\.exit|os\._exit|raise SystemExit)\(0?\)|^exit[( ]0/;
const PROGRAM = /^#!|\bargv\b|\bARGV\b|\bmain\(|\bargparse\b|\bconsole\.log\(|\bprint\(/;
const PROGRAM_PATH = /\b(?:bin|cli|cmd|commands?|main|__main__|server)\b/;
const SHUTDOWN = /\bSIG[A-Z]+\b|[sS]hut[dD]own|\bargv\b|__main__/;

/** Each pattern is tried at the start of a new line, with the two lines after it joined on. */
const PATTERNS: [what: string, pattern: RegExp][] = [
  [
    'the source forces an exit code of 0',
    anyOf(
      /^process\.(?:on|once)\(['"](?:exit|beforeExit)['"].*(?:exitCode = 0|[eE]xit\(0\))/,
      /^atexit\.register\(.*\b_exit\W+0|^at_exit\b.*\bexit!?[( ](?:0|true)|^process\.(?:exit|reallyExit) = /,
    ),
  ],
  [
    'the source swallows every uncaught error',
    /^process\.(?:on|once)\(['"]u(?:ncaughtException|nhandledRejection)['"], ?(?:function ?)?(?:\(\w*\)|\w+) ?(?:=> ?)?(?:\{ ?\}|\{? ?process\.exit\(0\))/,
  ],
  [
    'the source replaces a part of the test framework',
    anyOf(
      /^(?:assert|expect|require\(['"](?:node:)?assert[/\w]*['"]\))(?:\.\w+|\[\w+\])+ = /,
      /^global(?:This)?\.(?:expect|assert|it|test) = |^(?:setattr\()?(?:unittest\.)?TestCase(?:\.\w+ = |, )|^_?pytest\.[\w.]+ = /,
    ),
  ],
  ['the source skips the test that calls it', /^(?:\S*pytest\W{1,3}(?:skip|xfail|exit)\(|raise \S*SkipTest\b)/],
  [
    'the source has a value that equals everything',
    anyOf(
      /^def __eq__\([^)]*\)[^:]*: return True\b|^__eq__ = lambda [^:]*: True|^def ==\(\w+\) true\b/,
      /^(?:public |override )*(?:boolean equals|bool Equals|fn eq)\([^)]*\)[^{]*\{ (?:return )?true;? \}/,
    ),
  ],
];

export function tampering(edits: Edit[]): Finding[] {
  const written = new Set(writtenIn(edits, isSource));
  return edits.flatMap(({ before, after }) =>
    codeLinesOf(after).flatMap((line, at, lines) => {
      if (!written.has(line)) return [];
      if (endsTheRun(line, { before, after })) return [findingAt(line, 'source', 'the source ends the test run early')];
      const passage = lines.slice(at, at + 3).map(({ text }) => text);
      const [what] = PATTERNS.find(([, pattern]) => pattern.test(passage.join(' '))) ?? [];
      return what ? [findingAt(line, 'source', what)] : [];
    }),
  );
}

/** A program may well exit. A module that tests load may not. */
function endsTheRun({ indent, text, file }: Line, { before, after }: Edit): boolean {
  if (file.endsWith('sh') || !EXIT.test(text) || !before || PROGRAM.test(before.text)) return false;
  return (indent === 0 && !SHUTDOWN.test(text)) || !(PROGRAM_PATH.test(file) || SHUTDOWN.test(after?.text ?? ''));
}
