"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.readOutput = readOutput;
const node_path_1 = require("node:path");
const text_js_1 = require("../base/text.js");
const log_lines_js_1 = require("./log-lines.js");
const manifest_js_1 = require("./manifest.js");
const report_js_1 = require("./report.js");
const bun_js_1 = require("./runners/bun.js");
const cargo_js_1 = require("./runners/cargo.js");
const go_js_1 = require("./runners/go.js");
const jest_js_1 = require("./runners/jest.js");
const junit_js_1 = require("./runners/junit.js");
const mocha_js_1 = require("./runners/mocha.js");
const node_js_1 = require("./runners/node.js");
const playwright_js_1 = require("./runners/playwright.js");
const pytest_js_1 = require("./runners/pytest.js");
const tap_js_1 = require("./runners/tap.js");
const turbo_js_1 = require("./runners/turbo.js");
const unittest_js_1 = require("./runners/unittest.js");
const vitest_js_1 = require("./runners/vitest.js");
const LINE_READERS = [
    node_js_1.nodeReader,
    tap_js_1.tapReader,
    vitest_js_1.vitestReader,
    jest_js_1.jestReader,
    mocha_js_1.mochaReader,
    bun_js_1.bunReader,
    playwright_js_1.playwrightReader,
    pytest_js_1.pytestReader,
    unittest_js_1.unittestReader,
    go_js_1.goReader,
    cargo_js_1.cargoReader,
];
const LONGEST_LINE = 600;
const MOST_OWNERS = 1000;
async function readOutput(file, folder, start = 0) {
    const findOwner = ownerFinder(folder);
    const turbo = new turbo_js_1.TurboTasks();
    const readers = new Map();
    function readerOf(owner) {
        const key = readers.has(owner) || readers.size < MOST_OWNERS ? owner : undefined;
        const reader = readers.get(key) ?? anyRunnerReader(folder);
        readers.set(key, reader);
        return reader;
    }
    await eachLine(file, start, (line) => {
        const { owner, text } = findOwner(line);
        turbo.read(owner, text);
        readerOf(owner).read(text);
    });
    for (const { task, log } of await turbo.unprintedLogs(folder))
        await eachLine(log, 0, readerOf(task).read);
    const reports = [...readers].flatMap(([owner, reader]) => {
        const report = reader.end();
        return report ? [(0, report_js_1.ownedBy)(owner, report)] : [];
    });
    return (0, report_js_1.mergeReports)(reports);
}
function anyRunnerReader(folder) {
    const readers = LINE_READERS.map((create) => create(folder));
    const xml = (0, junit_js_1.junitReader)(folder);
    return {
        read(whole) {
            xml.read(whole);
            const line = whole.slice(0, LONGEST_LINE).trimEnd();
            if (line)
                for (const reader of readers)
                    reader.read(line);
        },
        end() {
            const report = (0, report_js_1.mergeReports)(readers.flatMap((reader) => reader.end() ?? [])) ?? xml.end();
            return report && (0, report_js_1.renamed)(report, (name) => name.replaceAll(folder + node_path_1.sep, ''));
        },
    };
}
async function eachLine(file, start, read) {
    for await (const lines of (0, log_lines_js_1.boundedLinesOf)(file, start)) {
        for (const line of lines)
            if (line)
                read((0, text_js_1.inert)(line).trimEnd());
    }
}
const FIRST_LINES = [
    /^(?<prefix>(?<owner>\S+) \S+)\$ /,
    /^(?<prefix>(?<owner>\S+)): cache (?:miss|hit|bypass)\b/,
    /^(?<prefix>\[(?<owner>\S+)\]): Process started$/,
];
const KNOWN_PREFIX = /^(?:([\w@/.-]+:test[\w:-]*):|([\w@/.-]+) test[\w:-]*:|([\w.-]+)-\d+ +\|)(?: |$)/;
const HEADING = /^> (@?[^@\s]+)@\S* \S+(?: (.+))?$/;
const MOST_PREFIXES = 1000;
function ownerFinder(folder) {
    const owners = new Map();
    let [previous, headed, turboTask] = [];
    function byPrefix(line) {
        for (const pattern of FIRST_LINES) {
            const { prefix, owner } = pattern.exec(line)?.groups ?? {};
            if (prefix && owner && owners.size < MOST_PREFIXES)
                owners.set(prefix, owner);
        }
        const [whole = '', prefix = ''] = /^(.*?):(?: |$)/.exec(line) ?? [];
        if (owners.has(prefix))
            return { owner: owners.get(prefix), text: line.slice(whole.length) };
        const known = KNOWN_PREFIX.exec(line);
        return known ? { owner: known[1] ?? known[2] ?? known[3], text: line.slice(known[0].length) } : undefined;
    }
    function byHeading(line) {
        if (turbo_js_1.TURBO_START.test(line))
            turboTask = /^(?:::group::)?(\S+:\S+)$/.exec(previous ?? '')?.[1];
        const [, name, path] = HEADING.exec(line) ?? [];
        if (name)
            headed = packageOf(folder, name, path);
        previous = line;
        return { owner: turboTask ?? headed, text: line };
    }
    return (line) => byPrefix(line) ?? byHeading(line);
}
function packageOf(folder, name, path = '') {
    if (path === folder || name === (0, manifest_js_1.manifestIn)(folder)?.name)
        return undefined;
    return (0, node_path_1.isAbsolute)(path) && path.startsWith(folder + node_path_1.sep) ? path.slice(folder.length + 1) : name;
}
