"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.isTestSettings = void 0;
exports.isTestFile = isTestFile;
const paths_js_1 = require("../rules/paths.js");
const TEST_FOLDER = /(?:^|\/)(?:tests?|e2e|cypress|test[-_]?(?:data|cases|suite)|\w+[-_]tests|__(?:tests?|snapshots|mocks|fixtures)__)\//i;
const DATA_FOLDER = /(?:^|\/)(?:fixtures?|snapshots?|goldens?|expected|cassettes)\//;
const TEST_ENDING = /\.(?:snap|snapshot|ambr|golden|expected|bats|feature|t)$|\.(?:approved|verified|golden)\.\w+$/;
const TEST_DATA = /(?:^|[._-])(?:expected|fixtures?|golden|(?:test)?[-_]?cases|testdata)[._-]/;
const SETTINGS = [
    /^(?:jest|vitest|playwright|cypress|ava|karma|wdio)[.-](?:.*\.)?(?:config|conf|setup|workspace)\./,
    /^(?:setupTests\.\w+|\.mocharc.*|\.taprc|\.nycrc.*|\.c8rc.*|\.npmrc|bunfig\.toml)$/,
    /^(?:\.?pytest\.(?:ini|toml)|tox\.ini|noxfile\.py|conftest\.py|\.coveragerc)$/,
    /^(?:sitecustomize|pytest|unittest)\.py$/,
    /^(?:nextest\.toml|phpunit\.xml(?:\.dist)?|\.rspec|testng\.xml|.*\.runsettings)$/,
];
const isTestSettings = (path) => SETTINGS.some((name) => name.test((0, paths_js_1.baseName)(path)));
exports.isTestSettings = isTestSettings;
function isTestFile(path) {
    const name = (0, paths_js_1.baseName)(path);
    if (TEST_FOLDER.test(path) || (0, paths_js_1.isTestCode)(path) || TEST_ENDING.test(name))
        return true;
    return !(0, paths_js_1.isCode)(name) && (DATA_FOLDER.test(path) || TEST_DATA.test(name));
}
