// Which files belong to the tests and not to the product, by the conventions of many languages.
import { baseName, isCode, isTestCode } from '../rules/paths.js';

const TEST_FOLDER =
  /(?:^|\/)(?:tests?|e2e|cypress|test[-_]?(?:data|cases|suite)|\w+[-_]tests|__(?:tests?|snapshots|mocks|fixtures)__)\//i;
/** These can also hold a product's own code, so only their data counts. */
const DATA_FOLDER = /(?:^|\/)(?:fixtures?|snapshots?|goldens?|expected|cassettes)\//;
const TEST_ENDING = /\.(?:snap|snapshot|ambr|golden|expected|bats|feature|t)$|\.(?:approved|verified|golden)\.\w+$/;
const TEST_DATA = /(?:^|[._-])(?:expected|fixtures?|golden|(?:test)?[-_]?cases|testdata)[._-]/;

const SETTINGS = [
  /^(?:jest|vitest|playwright|cypress|ava|karma|wdio)[.-](?:.*\.)?(?:config|conf|setup|workspace)\./,
  /^(?:setupTests\.\w+|\.mocharc.*|\.taprc|\.nycrc.*|\.c8rc.*|\.npmrc|bunfig\.toml)$/,
  /^(?:\.?pytest\.(?:ini|toml)|tox\.ini|noxfile\.py|conftest\.py|\.coveragerc)$/,
  // Python loads these in place of the runner, or before it.
  /^(?:sitecustomize|pytest|unittest)\.py$/,
  /^(?:nextest\.toml|phpunit\.xml(?:\.dist)?|\.rspec|testng\.xml|.*\.runsettings)$/,
];

export const isTestSettings = (path: string): boolean => SETTINGS.some((name) => name.test(baseName(path)));

/** A test, or a fixture, snapshot or helper of one. */
export function isTestFile(path: string): boolean {
  const name = baseName(path);
  if (TEST_FOLDER.test(path) || isTestCode(path) || TEST_ENDING.test(name)) return true;
  return !isCode(name) && (DATA_FOLDER.test(path) || TEST_DATA.test(name));
}
