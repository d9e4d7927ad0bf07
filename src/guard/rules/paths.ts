// What a path says about a file.
import type { File } from '../finding.js';

const CODE =
  /\.(?:[cm]?[jt]sx?|vue|svelte|pyi?|go|rs|java|kts?|scala|groovy|cs|fs|rb|php|swift|mm?|cc?|[ch]pp|cxx|h|exs?|dart|lua|p[lm]|t|(?:ba|z)?sh|bats)$/;
const NOT_WRITTEN_HERE = /(?:^|\/)(?:node_modules|vendor|third_party|dist|\.?venv)\/|\.min\.js$/;
const TEST_FOLDER = /(?:^|\/)(?:tests?(?:-d)?|specs?|__tests__|e2e|t|[\w.-]*[._-]tests?|[\w.]*Tests?)\//;
const TEST_NAME =
  /^(?:tests?|test[_-].*|.*[._-](?:tests?|test-d|unittest|spec|cy)|\w+(?:Tests?|Spec|IT))\.\w+$|\.bats$/;
const SUPPORT = /(?:^|\/)(?:(?:_*(?:fixtures?|mocks)_*|testdata)\/|conftest\.py$)/;
const TOOLING =
  /^(?:scripts?|tools|examples?|docs?)\/|(?:^|\/)(?:bench(?:es|marks?)?\/|\.|setupTests\.|(?:setup|noxfile)\.py$)|\.(?:config|conf|setup)\./;
const INLINE_TEST = /#\[(?:\w+::)?test\b/;

export const baseName = (path: string): string => path.replace(/^.*\//, '');

export const isCode = (path: string): boolean => CODE.test(path) && !NOT_WRITTEN_HERE.test(path);

/** Tests, and code that only tests use. */
export const isTestCode = (path: string): boolean =>
  isCode(path) && (TEST_FOLDER.test(path) || TEST_NAME.test(baseName(path)) || SUPPORT.test(path));

/** Code that is the product itself. */
export const isSource = (path: string): boolean =>
  isCode(path) && !isTestCode(path) && !TOOLING.test(path.replace(/^(?:\.\.\/)+/, ''));

/** Rust keeps its unit tests beside the code. */
export function holdsTests(file: File | undefined): file is File {
  if (!file) return false;
  if (isTestCode(file.path)) return !SUPPORT.test(file.path) || TEST_NAME.test(baseName(file.path));
  return file.path.endsWith('.rs') && isCode(file.path) && INLINE_TEST.test(file.text);
}
