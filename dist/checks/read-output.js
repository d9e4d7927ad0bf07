"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.readOutput = readOutput;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const text_js_1 = require("../base/text.js");
const report_js_1 = require("./report.js");
const cargo_js_1 = require("./runners/cargo.js");
const go_js_1 = require("./runners/go.js");
const jest_js_1 = require("./runners/jest.js");
const junit_js_1 = require("./runners/junit.js");
const mocha_js_1 = require("./runners/mocha.js");
const node_js_1 = require("./runners/node.js");
const pytest_js_1 = require("./runners/pytest.js");
const tap_js_1 = require("./runners/tap.js");
const unittest_js_1 = require("./runners/unittest.js");
const vitest_js_1 = require("./runners/vitest.js");
const LINE_READERS = [
    node_js_1.nodeReader,
    tap_js_1.tapReader,
    vitest_js_1.vitestReader,
    jest_js_1.jestReader,
    mocha_js_1.mochaReader,
    pytest_js_1.pytestReader,
    unittest_js_1.unittestReader,
    go_js_1.goReader,
    cargo_js_1.cargoReader,
];
const MOST_LINES = 500_000;
const END_BYTES = 2 ** 20;
const LONGEST_LINE = 600;
const LONGEST_PIECE = 64_000;
const PREFIX = /^(?:[\w@/.-]+:test[\w:-]*:|[\w@/.-]+ test[\w:-]*:|[\w.-]+-\d+ +\|) /;
async function readOutput(file, folder, start = 0) {
    const readers = LINE_READERS.map((create) => create());
    const xml = (0, junit_js_1.junitReader)();
    for await (const lines of boundedLinesOf(file, start)) {
        for (const raw of lines) {
            const whole = (0, text_js_1.inert)(raw).replaceAll(folder + node_path_1.sep, '');
            xml.read(whole);
            const line = whole.slice(0, LONGEST_LINE).replace(PREFIX, '').trimEnd();
            if (line)
                for (const reader of readers)
                    reader.read(line);
        }
    }
    return (0, report_js_1.mergeReports)(readers.flatMap((reader) => reader.end() ?? [])) ?? xml.end();
}
async function* boundedLinesOf(file, start) {
    const end = (0, node_fs_1.statSync)(file).size - END_BYTES;
    let count = 0;
    let position = start;
    for await (const lines of linesOf(file, start)) {
        yield lines;
        count += lines.length;
        for (const line of lines)
            position += Buffer.byteLength(line) + 1;
        if (count > MOST_LINES && position < end)
            return yield* linesOf(file, end);
    }
}
async function* linesOf(file, start) {
    let rest = '';
    for await (const chunk of (0, node_fs_1.createReadStream)(file, { start, encoding: 'utf8' })) {
        const lines = (rest + chunk).split(/[\r\n]/);
        rest = lines.pop();
        if (rest.length > LONGEST_PIECE) {
            const tag = rest.lastIndexOf('<');
            const cut = tag > rest.length - LONGEST_PIECE ? tag : rest.length;
            lines.push(rest.slice(0, cut));
            rest = rest.slice(cut);
        }
        yield lines;
    }
    yield [rest];
}
