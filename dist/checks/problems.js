"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.readProblems = readProblems;
exports.problemsIn = problemsIn;
const node_path_1 = require("node:path");
const files_js_1 = require("../base/files.js");
const text_js_1 = require("../base/text.js");
const MOST_BYTES = 2 ** 20;
const OBSTACLE = /EADDRINUSE|ECONNREFUSED|address already in use|connection refused|\bport\b.{0,30}\b(?:in use|busy|already)/i;
const MISSING = /Cannot find (?:module|package) '(?![./]|\w:)|No module named|: (?:command )?not found$|is not recognized as an/;
const CUT_SHORT = /^!+ (?:Interrupted: |stopping after \d+ failures)/;
const CRASH = /^at .*:\d+:\d+\)?$|^Traceback \(|^Oops! Something went wrong|^Segmentation fault/;
const NOISE = /^(?:[>$] |npm (?:error|ERR!|notice|warn)|(?:Compiling|Checking|Blocking|Finished) \S+ \S|(?:Tasks|Cached|Time): |\d* ?[|│])|: cache (?:hit|miss|bypass)/;
const PLACE = /\.\w+(?::\d+|\(\d+,\d+\))|^\d+:\d+ /;
const POSITION = /(?<=\.\w+):\d+(?::\d+)?|\(\d+,\d+\)|^\d+:\d+(?= )|\bline \d+(?:, col(?:umn)? \d+)?/gi;
const MEASURE = /\b\d+(?:\.\d+)? ?(?:[mµ]?s|seconds?|(?:source )?files?|modules?)\b|━+/g;
const COUNT = /\b(\d+) (?:previous )?(?:error|problem|issue|offense|violation)s?\b/g;
function readProblems(log, bytes, folder) {
    const output = bytes > 0 ? (0, files_js_1.readEnd)(log, Math.min(bytes, MOST_BYTES)) : '';
    const problems = problemsIn(output.replaceAll(folder + node_path_1.sep, ''));
    return bytes > MOST_BYTES ? { ...problems, lines: [], isFullList: false } : problems;
}
function problemsIn(output) {
    const printed = output.split(/[\r\n]/).map((line) => (0, text_js_1.collapse)((0, text_js_1.inert)(line.slice(0, 1000))));
    const told = printed.filter((line) => line && !NOISE.test(line));
    const isTotal = (line) => line.search(COUNT) >= 0 && !PLACE.test(line);
    const counts = told.filter(isTotal).flatMap((line) => [...line.matchAll(COUNT)]);
    const complaints = told.filter((line) => !/^(?:ok \d|[✓✔√] |# Subtest|\(pass\))| (?:PASSED|\.\.\. ok)\b/.test(line));
    const firstWith = (pattern) => {
        const line = complaints.find((each) => pattern.test(each));
        return line && (0, text_js_1.oneLine)(line, 200);
    };
    return {
        lines: told.filter((line) => !isTotal(line)).map((line) => line.replace(POSITION, '').replace(MEASURE, '').trim()),
        counted: counts.reduce((sum, [, count]) => sum + Number(count), 0),
        isFullList: !told.some((line) => CRASH.test(line)),
        namesPlaces: told.some((line) => PLACE.test(line)),
        obstacle: firstWith(OBSTACLE),
        missing: firstWith(MISSING),
        isCutShort: told.some((line) => CUT_SHORT.test(line)),
    };
}
