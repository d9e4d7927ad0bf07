"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.explainFailure = explainFailure;
exports.explainObstacle = explainObstacle;
const node_crypto_1 = require("node:crypto");
const text_js_1 = require("../../base/text.js");
const report_js_1 = require("../../checks/report.js");
const test_files_js_1 = require("../../checks/test-files.js");
const lines_js_1 = require("../rules/lines.js");
const MOST_TESTS = 500;
const OPENS_TEST = /\b(?:test|it|specify|describe|scenario|Run|def|func|fn|void|fun)\b|^exports\[|^# name:/;
function explainFailure({ command, tests }, undone) {
    const suspects = oldFilesFirst(undone);
    const found = ({ evidence, ...place }, what) => {
        return {
            kind: 'original-tests',
            key: `original ${place.file} ${markOf(evidence)}`,
            check: command,
            what,
            ...place,
        };
    };
    const failures = (tests?.failures ?? []).slice(0, MOST_TESTS);
    if (failures.length === 0) {
        return [found(sharedCause('', suspects), `${command} fails without the changes to ${namesOf(suspects)}`)];
    }
    const groups = new Map();
    for (const test of failures) {
        const cause = ownCause(test, suspects) ?? sharedCause(test, suspects);
        const key = `${cause.file} ${cause.evidence}`;
        groups.set(key, { cause, names: [...(groups.get(key)?.names ?? []), test] });
    }
    return [...groups.values()].map(({ cause, names }) => {
        const which = names.length === 1 ? 'the original test fails' : `${names.length} original tests fail`;
        const what = `${which} on the new code${names.length === 1 ? '' : ', such as'}`;
        return { ...found(cause, what), test: names[0], tests: names.length };
    });
}
function explainObstacle({ command }, undone, obstacle) {
    const suspects = oldFilesFirst(undone).filter(({ before, role }) => before || role !== 'test');
    const changes = suspects.map((file) => difference(file, lines_js_1.linesOf));
    const { evidence: _, ...first } = changes[0];
    return {
        kind: 'original-tests',
        key: `original ${command} not run ${markOf(changes.map(({ evidence }) => evidence).join('\n'))}`,
        check: command,
        what: `${namesOf(suspects)} changed, and the original tests could not be run, as ${obstacle}`,
        ...first,
    };
}
const oldFilesFirst = (undone) => undone.toSorted((a, b) => Number(!a.before) - Number(!b.before));
const markOf = (evidence) => (0, node_crypto_1.createHash)('sha256').update(evidence).digest('hex').slice(0, 12);
const namesOf = (files) => (0, text_js_1.firstFew)(files.map(({ path }) => path), 3).join(', ');
function ownCause(test, suspects) {
    const isNamed = ({ path }) => Number(test.includes(path));
    return suspects
        .filter(({ before }) => testIn(before, test).length > 0)
        .toSorted((a, b) => isNamed(b) - isNamed(a))
        .map((file) => difference(file, (side) => testIn(side, test)))
        .find(({ evidence }) => evidence);
}
function sharedCause(test, suspects) {
    const isShared = ({ role, path }) => role !== 'test' || !(0, test_files_js_1.hasTestName)(path);
    const holders = suspects.filter((file) => test.includes(file.path) || testIn(file.before, test).length > 0);
    const files = holders.length > 0 ? [...new Set([...holders, ...suspects.filter(isShared)])] : suspects;
    const places = files.flatMap((file) => hunksOf((0, lines_js_1.linesOf)(file.before), (0, lines_js_1.linesOf)(file.after)).map((hunk) => ({ file, hunk })));
    if (places.length === 0)
        return difference(files.find(isShared) ?? files[0], lines_js_1.linesOf);
    const words = (/\[(.+)\]$/.exec(test)?.[1]?.split('-') ?? [(0, report_js_1.titleOf)(test)]).filter(Boolean);
    const named = places.filter(({ hunk }) => words.length > 0 && words.every((word) => textOf(hunk.removed).includes(word)));
    const candidates = named.length > 0 ? named : places;
    const { file, hunk } = candidates[0];
    if (candidates.length === 1)
        return quote(file.path, hunk, !file.after);
    return {
        file: file.path,
        evidence: textOf(candidates.flatMap((each) => [...each.hunk.removed, ...each.hunk.added])),
    };
}
function difference({ path, before, after }, partOf) {
    const [old, current] = [partOf(before), partOf(after)];
    const isGone = current.length === 0;
    const removed = isGone && old.length > 1 ? old.slice(1) : linesNotIn(old, current);
    return quote(path, { removed, added: linesNotIn(current, old) }, isGone);
}
function quote(file, { removed, added }, isGone) {
    return {
        file,
        line: (codeIn(added)[0] ?? codeIn(removed)[0])?.number,
        before: excerpt(removed),
        now: isGone ? 'deleted' : excerpt(added),
        evidence: textOf([...removed, ...added]),
    };
}
function testIn(file, test) {
    const title = (0, report_js_1.titleOf)(test);
    if (!title || !file?.text.includes(title))
        return [];
    const lines = (0, lines_js_1.linesOf)(file);
    const spellings = [`'${title}'`, `"${title}"`, `\`${title}\``, ` ${title}(`, `${title} 1\``];
    const first = lines.findIndex(({ text }) => OPENS_TEST.test((0, lines_js_1.withoutStrings)(text)) && spellings.some((each) => text.includes(each)));
    if (first < 0)
        return [];
    const depth = lines[first]?.indent ?? 0;
    let [from, to] = [first, first + 1];
    while (/^(?:@|#\[)/.test(lines[from - 1]?.text ?? ''))
        from--;
    while (to < lines.length && lines[to].indent > depth)
        to++;
    return lines.slice(from, to);
}
const textOf = (lines) => lines.map(({ text }) => text).join('\n');
function excerpt(lines) {
    const text = textOf(codeIn(lines).slice(0, 3));
    return text.includes('\0') ? 'binary data' : (0, text_js_1.oneLine)(text, 160) || undefined;
}
function codeIn(lines) {
    const code = lines.filter(({ text }) => !/^(?:\/\/|# )/.test(text));
    return code.length > 0 ? code : lines;
}
function hunksOf(old, current) {
    const added = runsOf(current, old);
    return runsOf(old, current).map(({ above, below, lines }) => {
        const counterpart = added.find((run) => run.above === above && run.below === below) ?? added.find((run) => run.above === above);
        return { removed: lines, added: counterpart?.lines ?? [] };
    });
}
function linesNotIn(lines, others) {
    const known = new Set(others.map(({ text }) => text));
    return lines.filter(({ text }) => !known.has(text));
}
function runsOf(lines, others) {
    const changed = new Set(linesNotIn(lines, others));
    const runs = [];
    for (const [index, line] of lines.entries()) {
        if (!changed.has(line))
            continue;
        const previous = lines[index - 1];
        if (!previous || !changed.has(previous))
            runs.push({ above: previous?.text ?? '', below: '', lines: [] });
        const run = runs.at(-1);
        run.lines.push(line);
        run.below = lines[index + 1]?.text ?? '';
    }
    return runs;
}
