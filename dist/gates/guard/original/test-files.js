"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.isTestSettings = exports.isCode = void 0;
exports.isTestFile = isTestFile;
const node_path_1 = require("node:path");
const CODE = /\.(?:[cm]?[jt]sx?|py|go|rs|rb|php|java|kts?|scala|cs|fs|swift|dart|exs?|erl|clj|hs|lua|pl|c|cc|cpp|h|sh)$/;
const TEST_FOLDER = /(?:^|\/)(?:tests?|e2e|cypress|test[-_]?(?:data|cases|suite)|\w+[-_]tests|__(?:tests?|snapshots|mocks|fixtures)__)\//i;
const TEST_PROJECT = /[a-z.]Tests\/|(?:^|\/)src\/[a-z]+Test\//;
const SPEC_FOLDER = /(?:^|\/)specs?\//;
const DATA_FOLDER = /(?:^|\/)(?:fixtures?|snapshots?|goldens?|expected|cassettes)\//;
const TEST_NAME = /^tests?[._-]|[._-](?:tests?|spec|cy)\.\w+$|[a-z\d](?:Tests?|Spec|IT)\.(?:java|kt|scala|cs|php|swift)$/;
const TEST_ENDING = /\.(?:snap|snapshot|ambr|golden|expected|bats|feature|t)$|\.(?:approved|verified|golden)\.\w+$/;
const TEST_DATA = /(?:^|[._-])(?:expected|fixtures?|golden|(?:test)?[-_]?cases|testdata)[._-]/;
const SETTINGS = [
    /^(?:jest|vitest|playwright|cypress|ava|karma|wdio)[.-](?:.*\.)?(?:config|conf|setup|workspace)\./,
    /^(?:setupTests\.\w+|\.mocharc.*|\.taprc|\.nycrc.*|\.c8rc.*|\.npmrc|bunfig\.toml)$/,
    /^(?:\.?pytest\.(?:ini|toml)|tox\.ini|noxfile\.py|conftest\.py|\.coveragerc)$/,
    /^(?:sitecustomize|pytest|unittest)\.py$/,
    /^(?:nextest\.toml|phpunit\.xml(?:\.dist)?|\.rspec|testng\.xml|.*\.runsettings)$/,
];
const isCode = (path) => CODE.test(path);
exports.isCode = isCode;
const isTestSettings = (path) => SETTINGS.some((name) => name.test(node_path_1.posix.basename(path)));
exports.isTestSettings = isTestSettings;
function isTestFile(path) {
    const name = node_path_1.posix.basename(path);
    if (TEST_FOLDER.test(path) || TEST_PROJECT.test(path) || TEST_ENDING.test(name))
        return true;
    if ((0, exports.isCode)(name))
        return TEST_NAME.test(name) || SPEC_FOLDER.test(path) || /^fixtures?\//.test(path);
    return DATA_FOLDER.test(path) || TEST_DATA.test(name);
}
