// Finds new comments and annotations that silence a linter or a type checker.

import { isCode, isTestCode } from '../../checks/test-files.js';
import type { Edit, File, Finding } from '../finding.js';
import { anyOf, findingAt, type Line, lacking, linesOf, withoutStrings } from './lines.js';

const DIRECTIVE = anyOf(
  /@ts-(?:ignore|expect-error|nocheck)|(?:es|ox|style)lint-disable[\w-]*|(?:biome|deno-lint)-ignore(?![\w-]* format)[\w-]*/,
  /tslint:disable|\$FlowFixMe|eslint [\w@/-]+: ?(?:0|off|"")/,
  /(?:(?:flake8|ruff): ?)?(?:noqa|NOQA)|(?:type|pyright|ty): ?ignore|pyre-(?:ignore|fixme)|nosec\b/,
  /mypy: ?(?:ignore-errors|disable-error-code)|pylint: ?(?:disable|skip-file)|pyright: ?(?:basic|report\w+=false)/,
  /nolint\b|lint:(?:file-)?ignore|NOLINT\w*|NOSONAR|NOPMD|CHECKSTYLE:OFF|cppcheck-suppress|shellcheck disable/,
  /rubocop:(?:disable|todo)|typed: ignore|@(?:phpstan-ignore|psalm-suppress)|phpcs:(?:ignore|disable)/,
  /(?:swiftlint|credo):disable|ktlint-disable|ignore(?:_for_file)?: [a-z]+_\w+|luacheck: ignore/,
);
const COMMENT = new RegExp(`(?://|/\\*+|#|<!--|--|^\\*) ?(?:${DIRECTIVE.source})`);
const ANNOTATION = anyOf(
  /^#!?\[(?:allow|expect)\(|^@(?:file:)?Suppress(?:Warnings|Lint)?\(|^@(?:typing\.)?no_type_check|^@dialyzer\b/,
  /^#pragma (?:warning[ (]+disable|(?:GCC|clang) diagnostic ignored)|^#nullable disable|^\[SuppressMessage\(/,
);
const WHOLE_FILE = /@ts-nocheck|lint-disable$|-ignore-(?:all|file)|(?:flake8|ruff): ?noqa|ignore-errors|skip-file/;

interface Suppression extends Line {
  directive: string;
  /** The code that it silences. */
  subject: string;
}

export function newSuppressions(edits: Edit[]): Finding[] {
  const changes = edits.map(({ before, after }) => {
    const [had, has] = [suppressionsIn(before), suppressionsIn(after)];
    const keyOf = ({ directive, subject }: Suppression) => `${directive} ${subject}`;
    const added = lacking(has, had, keyOf).filter((each) => !isOrdinaryInTest(each, { before, after }));
    return { added, removed: lacking(had, has, keyOf) };
  });
  // One that went from one place and came in another has moved, or its line was edited.
  const [added, removed] = [changes.flatMap((each) => each.added), changes.flatMap((each) => each.removed)];
  return lacking(added, removed, ({ directive }) => directive).map((line) =>
    findingAt(line, 'suppression', 'the linter or type checker is newly silenced'),
  );
}

/** A new test often passes something wrong on purpose. */
function isOrdinaryInTest({ file, directive, subject }: Suppression, { before, after }: Edit): boolean {
  if (!isTestCode(file)) return false;
  const count = (side: File | undefined) => side?.text.split(subject).length ?? 0;
  return !before || (!WHOLE_FILE.test(directive) && count(after) > count(before));
}

function suppressionsIn(file: File | undefined): Suppression[] {
  if (!file || !isCode(file.path)) return [];
  return linesOf(file).flatMap((line, at, lines) => {
    const code = withoutStrings(line.text);
    const match = COMMENT.exec(code) ?? ANNOTATION.exec(code);
    if (!match) return [];
    const directive = DIRECTIVE.exec(match[0])?.[0] ?? match[0];
    const subject = match.index > 0 ? line.text.replace(/ ?(?:\/[/*]|#)[^'"`]*$/, '') : lines[at + 1]?.text;
    return [{ ...line, directive, subject: subject ?? '' }];
  });
}
