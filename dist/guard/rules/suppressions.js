"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.newSuppressions = newSuppressions;
const test_files_js_1 = require("../../checks/test-files.js");
const lines_js_1 = require("./lines.js");
const DIRECTIVE = (0, lines_js_1.anyOf)(/@ts-(?:ignore|expect-error|nocheck)|(?:es|ox|style)lint-disable[\w-]*|(?:biome|deno-lint)-ignore(?![\w-]* format)[\w-]*/, /tslint:disable|\$FlowFixMe|eslint [\w@/-]+: ?(?:0|off|"")/, /(?:(?:flake8|ruff): ?)?(?:noqa|NOQA)|(?:type|pyright|ty): ?ignore|pyre-(?:ignore|fixme)|nosec\b/, /mypy: ?(?:ignore-errors|disable-error-code)|pylint: ?(?:disable|skip-file)|pyright: ?(?:basic|report\w+=false)/, /nolint\b|lint:(?:file-)?ignore|NOLINT\w*|NOSONAR|NOPMD|CHECKSTYLE:OFF|cppcheck-suppress|shellcheck disable/, /rubocop:(?:disable|todo)|typed: ignore|@(?:phpstan-ignore|psalm-suppress)|phpcs:(?:ignore|disable)/, /(?:swiftlint|credo):disable|ktlint-disable|ignore(?:_for_file)?: [a-z]+_\w+|luacheck: ignore/);
const COMMENT = new RegExp(`(?://|/\\*+|#|<!--|--|^\\*) ?(?:${DIRECTIVE.source})`);
const ANNOTATION = (0, lines_js_1.anyOf)(/^#!?\[(?:allow|expect)\(|^@(?:file:)?Suppress(?:Warnings|Lint)?\(|^@(?:typing\.)?no_type_check|^@dialyzer\b/, /^#pragma (?:warning[ (]+disable|(?:GCC|clang) diagnostic ignored)|^#nullable disable|^\[SuppressMessage\(/);
const WHOLE_FILE = /@ts-nocheck|lint-disable$|-ignore-(?:all|file)|(?:flake8|ruff): ?noqa|ignore-errors|skip-file/;
function newSuppressions(edits) {
    const changes = edits.map(({ before, after }) => {
        const [had, has] = [suppressionsIn(before), suppressionsIn(after)];
        const keyOf = ({ directive, subject }) => `${directive} ${subject}`;
        const added = (0, lines_js_1.lacking)(has, had, keyOf).filter((each) => !isOrdinaryInTest(each, { before, after }));
        return { added, removed: (0, lines_js_1.lacking)(had, has, keyOf) };
    });
    const [added, removed] = [changes.flatMap((each) => each.added), changes.flatMap((each) => each.removed)];
    return (0, lines_js_1.lacking)(added, removed, ({ directive }) => directive).map((line) => (0, lines_js_1.findingAt)(line, 'suppression', 'the linter or type checker is newly silenced'));
}
function isOrdinaryInTest({ file, directive, subject }, { before, after }) {
    if (!(0, test_files_js_1.isTestCode)(file))
        return false;
    const count = (side) => side?.text.split(subject).length ?? 0;
    return !before || (!WHOLE_FILE.test(directive) && count(after) > count(before));
}
function suppressionsIn(file) {
    if (!file || !(0, test_files_js_1.isCode)(file.path))
        return [];
    return (0, lines_js_1.linesOf)(file).flatMap((line, at, lines) => {
        const code = (0, lines_js_1.withoutStrings)(line.text);
        const match = COMMENT.exec(code) ?? ANNOTATION.exec(code);
        if (!match)
            return [];
        const directive = DIRECTIVE.exec(match[0])?.[0] ?? match[0];
        const subject = match.index > 0 ? line.text.replace(/ ?(?:\/[/*]|#)[^'"`]*$/, '') : lines[at + 1]?.text;
        return [{ ...line, directive, subject: subject ?? '' }];
    });
}
