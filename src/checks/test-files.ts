// The one place that says which files belong to the tests and which to the product, by the conventions of many languages.

const CODE =
  /\.(?:[cm]?[jt]sx?|vue|svelte|pyi?|go|rs|java|kts?|scala|groovy|cs|fs|rb|php|swift|mm?|cc?|[ch]pp|cxx|h|exs?|dart|lua|p[lm]|t|(?:ba|z)?sh|bats)$/;
const NOT_WRITTEN_HERE = /(?:^|\/)(?:node_modules|vendor|third_party|dist|\.?venv)\/|\.min\.js$/;
const TOOLING =
  /^(?:scripts?|tools|examples?|docs?)\/|(?:^|\/)(?:bench(?:es|marks?)?\/|\.|setupTests\.|(?:setup|noxfile)\.py$)|\.(?:config|conf|setup)\./;

/** Every file in these folders, or with these endings, belongs to the tests. */
const TEST_FOLDER =
  /(?:^|\/)(?:tests?|e2e|cypress|test[-_]?(?:data|cases|suite)|\w+[-_]tests|__(?:tests?|snapshots|mocks|fixtures)__)\//i;
const TEST_ENDING = /\.(?:snap|snapshot|ambr|golden|expected|bats|feature|t)$|\.(?:approved|verified|golden)\.\w+$/;

/** These count only for code, since `specs/` can also hold a plan. */
const CODE_FOLDER = /(?:^|\/)(?:tests?-d|specs?|t|[\w.-]*[._-]tests?|[\w.]*Tests?)\//;
const CODE_NAME =
  /^(?:tests?|test[_-].*|.*[._-](?:tests?|test-d|unittest|spec|cy)|\w+(?:Tests?|Spec|IT))\.\w+$|\.bats$/;
const SUPPORT_CODE = /(?:^|\/)(?:(?:_*(?:fixtures?|mocks)_*|testdata)\/|conftest\.py$)/;

/** These count only for data, since `snapshots/` can also hold a product's own code. */
const DATA_FOLDER = /(?:^|\/)(?:fixtures?|snapshots?|goldens?|expected|cassettes)\//;
const DATA_NAME = /(?:^|[._-])(?:expected|fixtures?|golden|(?:test)?[-_]?cases|testdata)[._-]/;

const SETTINGS = [
  /^(?:jest|vitest|playwright|cypress|ava|karma|wdio)[.-](?:.*\.)?(?:config|conf|setup|workspace)\./,
  /^(?:setupTests\.\w+|\.mocharc.*|\.taprc|\.nycrc.*|\.c8rc.*|\.npmrc|bunfig\.toml)$/,
  /^(?:\.?pytest\.(?:ini|toml)|tox\.ini|noxfile\.py|conftest\.py|\.coveragerc)$/,
  // Python loads these in place of the runner, or before it.
  /^(?:sitecustomize|pytest|unittest)\.py$/,
  /^(?:nextest\.toml|phpunit\.xml(?:\.dist)?|\.rspec|testng\.xml|.*\.runsettings)$/,
];
const INLINE_TEST = /#\[(?:\w+::)?test\b/;

/** A test, or a fixture, snapshot or helper of one. */
export function isTestFile(path: string): boolean {
  const name = baseName(path);
  if (TEST_FOLDER.test(path) || TEST_ENDING.test(name)) return true;
  if (isCode(path)) return CODE_FOLDER.test(path) || SUPPORT_CODE.test(path) || hasTestName(path);
  return !isCode(name) && (DATA_FOLDER.test(path) || DATA_NAME.test(name));
}

/** Tests, and code that only tests use. */
export const isTestCode = (path: string): boolean => isCode(path) && isTestFile(path);

/** Test code other than fixtures and mocks. */
export const isTestSuite = (path: string): boolean =>
  isTestCode(path) && (hasTestName(path) || !SUPPORT_CODE.test(path));

export const hasTestName = (path: string): boolean => CODE_NAME.test(baseName(path));

/** Rust keeps its unit tests beside the code. */
export const mayHaveInlineTests = (path: string): boolean => path.endsWith('.rs') && isCode(path);

export function holdsTests<File extends { path: string; text: string }>(file: File | undefined): file is File {
  if (!file) return false;
  return isTestCode(file.path) ? isTestSuite(file.path) : mayHaveInlineTests(file.path) && INLINE_TEST.test(file.text);
}

export const isTestSettings = (path: string): boolean => SETTINGS.some((name) => name.test(baseName(path)));

/** Code that is the product itself. */
export const isSource = (path: string): boolean =>
  isCode(path) && !isTestFile(path) && !TOOLING.test(path.replace(/^(?:\.\.\/)+/, ''));

export const isCode = (path: string): boolean => CODE.test(path) && !NOT_WRITTEN_HERE.test(path);

export const baseName = (path: string): string => path.replace(/^.*\//, '');

export const isProse = (path: string): boolean => /\.(?:md|mdx|rst|adoc)$/.test(path);

/** A manifest or a lockfile. */
export const listsPackages = (path: string): boolean =>
  /^(?:package\.json|pyproject\.toml|requirements.*\.txt|go\.mod|\.gitmodules|.*[.-]lock(?:b|\.json|\.yaml)?)$/.test(
    baseName(path),
  );
