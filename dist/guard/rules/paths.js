"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.isSource = exports.isTestCode = exports.isCode = exports.baseName = void 0;
exports.holdsTests = holdsTests;
const CODE = /\.(?:[cm]?[jt]sx?|vue|svelte|pyi?|go|rs|java|kts?|scala|groovy|cs|fs|rb|php|swift|mm?|cc?|[ch]pp|cxx|h|exs?|dart|lua|p[lm]|t|(?:ba|z)?sh|bats)$/;
const NOT_WRITTEN_HERE = /(?:^|\/)(?:node_modules|vendor|third_party|dist|\.?venv)\/|\.min\.js$/;
const TEST_FOLDER = /(?:^|\/)(?:tests?(?:-d)?|specs?|__tests__|e2e|t|[\w.-]*[._-]tests?|[\w.]*Tests?)\//;
const TEST_NAME = /^(?:tests?|test[_-].*|.*[._-](?:tests?|test-d|unittest|spec|cy)|\w+(?:Tests?|Spec|IT))\.\w+$|\.bats$/;
const SUPPORT = /(?:^|\/)(?:(?:_*(?:fixtures?|mocks)_*|testdata)\/|conftest\.py$)/;
const TOOLING = /^(?:scripts?|tools|examples?|docs?)\/|(?:^|\/)(?:bench(?:es|marks?)?\/|\.|setupTests\.|(?:setup|noxfile)\.py$)|\.(?:config|conf|setup)\./;
const INLINE_TEST = /#\[(?:\w+::)?test\b/;
const baseName = (path) => path.replace(/^.*\//, '');
exports.baseName = baseName;
const isCode = (path) => CODE.test(path) && !NOT_WRITTEN_HERE.test(path);
exports.isCode = isCode;
const isTestCode = (path) => (0, exports.isCode)(path) && (TEST_FOLDER.test(path) || TEST_NAME.test((0, exports.baseName)(path)) || SUPPORT.test(path));
exports.isTestCode = isTestCode;
const isSource = (path) => (0, exports.isCode)(path) && !(0, exports.isTestCode)(path) && !TOOLING.test(path.replace(/^(?:\.\.\/)+/, ''));
exports.isSource = isSource;
function holdsTests(file) {
    if (!file)
        return false;
    if ((0, exports.isTestCode)(file.path))
        return !SUPPORT.test(file.path) || TEST_NAME.test((0, exports.baseName)(file.path));
    return file.path.endsWith('.rs') && (0, exports.isCode)(file.path) && INLINE_TEST.test(file.text);
}
