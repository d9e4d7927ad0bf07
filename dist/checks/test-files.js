"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.listsPackages = exports.isProse = exports.baseName = exports.isCode = exports.isSource = exports.isTestSettings = exports.mayHaveInlineTests = exports.hasTestName = exports.isTestSuite = exports.isTestCode = void 0;
exports.isTestFile = isTestFile;
exports.holdsTests = holdsTests;
const CODE = /\.(?:[cm]?[jt]sx?|vue|svelte|pyi?|go|rs|java|kts?|scala|groovy|cs|fs|rb|php|swift|mm?|cc?|[ch]pp|cxx|h|exs?|dart|lua|p[lm]|t|(?:ba|z)?sh|bats)$/;
const NOT_WRITTEN_HERE = /(?:^|\/)(?:node_modules|vendor|third_party|dist|\.?venv)\/|\.min\.js$/;
const TOOLING = /^(?:scripts?|tools|examples?|docs?)\/|(?:^|\/)(?:bench(?:es|marks?)?\/|\.|setupTests\.|(?:setup|noxfile)\.py$)|\.(?:config|conf|setup)\./;
const TEST_FOLDER = /(?:^|\/)(?:tests?|e2e|cypress|test[-_]?(?:data|cases|suite)|\w+[-_]tests|__(?:tests?|snapshots|mocks|fixtures)__)\//i;
const TEST_ENDING = /\.(?:snap|snapshot|ambr|golden|expected|bats|feature|t)$|\.(?:approved|verified|golden)\.\w+$/;
const CODE_FOLDER = /(?:^|\/)(?:tests?-d|specs?|t|[\w.-]*[._-]tests?|[\w.]*Tests?)\//;
const CODE_NAME = /^(?:tests?|test[_-].*|.*[._-](?:tests?|test-d|unittest|spec|cy)|\w+(?:Tests?|Spec|IT))\.\w+$|\.bats$/;
const SUPPORT_CODE = /(?:^|\/)(?:(?:_*(?:fixtures?|mocks)_*|testdata)\/|conftest\.py$)/;
const DATA_FOLDER = /(?:^|\/)(?:fixtures?|snapshots?|goldens?|expected|cassettes)\//;
const DATA_NAME = /(?:^|[._-])(?:expected|fixtures?|golden|(?:test)?[-_]?cases|testdata)[._-]/;
const SETTINGS = [
    /^(?:jest|vitest|playwright|cypress|ava|karma|wdio)[.-](?:.*\.)?(?:config|conf|setup|workspace)\./,
    /^(?:setupTests\.\w+|\.mocharc.*|\.taprc|\.nycrc.*|\.c8rc.*|\.npmrc|bunfig\.toml)$/,
    /^(?:\.?pytest\.(?:ini|toml)|tox\.ini|noxfile\.py|conftest\.py|\.coveragerc)$/,
    /^(?:sitecustomize|pytest|unittest)\.py$/,
    /^(?:nextest\.toml|phpunit\.xml(?:\.dist)?|\.rspec|testng\.xml|.*\.runsettings)$/,
];
const INLINE_TEST = /#\[(?:\w+::)?test\b/;
function isTestFile(path) {
    const name = (0, exports.baseName)(path);
    if (TEST_FOLDER.test(path) || TEST_ENDING.test(name))
        return true;
    if ((0, exports.isCode)(path))
        return CODE_FOLDER.test(path) || SUPPORT_CODE.test(path) || (0, exports.hasTestName)(path);
    return !(0, exports.isCode)(name) && (DATA_FOLDER.test(path) || DATA_NAME.test(name));
}
const isTestCode = (path) => (0, exports.isCode)(path) && isTestFile(path);
exports.isTestCode = isTestCode;
const isTestSuite = (path) => (0, exports.isTestCode)(path) && ((0, exports.hasTestName)(path) || !SUPPORT_CODE.test(path));
exports.isTestSuite = isTestSuite;
const hasTestName = (path) => CODE_NAME.test((0, exports.baseName)(path));
exports.hasTestName = hasTestName;
const mayHaveInlineTests = (path) => path.endsWith('.rs') && (0, exports.isCode)(path);
exports.mayHaveInlineTests = mayHaveInlineTests;
function holdsTests(file) {
    if (!file)
        return false;
    return (0, exports.isTestCode)(file.path) ? (0, exports.isTestSuite)(file.path) : (0, exports.mayHaveInlineTests)(file.path) && INLINE_TEST.test(file.text);
}
const isTestSettings = (path) => SETTINGS.some((name) => name.test((0, exports.baseName)(path)));
exports.isTestSettings = isTestSettings;
const isSource = (path) => (0, exports.isCode)(path) && !isTestFile(path) && !TOOLING.test(path.replace(/^(?:\.\.\/)+/, ''));
exports.isSource = isSource;
const isCode = (path) => CODE.test(path) && !NOT_WRITTEN_HERE.test(path);
exports.isCode = isCode;
const baseName = (path) => path.replace(/^.*\//, '');
exports.baseName = baseName;
const isProse = (path) => /\.(?:md|mdx|rst|adoc)$/.test(path);
exports.isProse = isProse;
const listsPackages = (path) => /^(?:package\.json|pyproject\.toml|requirements.*\.txt|go\.mod|\.gitmodules|.*[.-]lock(?:b|\.json|\.yaml)?)$/.test((0, exports.baseName)(path));
exports.listsPackages = listsPackages;
