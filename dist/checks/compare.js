"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.compare = compare;
exports.whyUnreadable = whyUnreadable;
const report_js_1 = require("./report.js");
const NO_WORSE = { kind: 'no-worse' };
function compare(before, now, work) {
    const parts = now.parts ?? [];
    if (parts.every(({ passed }) => passed))
        return { kind: 'unknown', why: 'its parts pass when each is run by itself' };
    const earlier = [...(before.parts ?? [])];
    const comparisons = parts.map((part) => {
        const index = earlier.findIndex(({ text }) => text === part.text);
        const [then] = index < 0 ? [] : earlier.splice(index, 1);
        return before.passed ? compareWithPass(before, part, parts, work) : comparePart(then, part, work);
    });
    const first = (kind) => comparisons.find((each) => each.kind === kind);
    return first('worse') ?? first('unknown') ?? compareWithWhole(now);
}
function compareWithWhole({ tests, parts = [] }) {
    if (passesIn(parts) >= (tests?.passed ?? 0))
        return NO_WORSE;
    return { kind: 'unknown', why: 'its parts pass fewer tests when each is run by itself' };
}
const passesIn = (parts) => parts.reduce((sum, { tests }) => sum + (tests?.passed ?? 0), 0);
function whyUnreadable({ text, kind, timedOut, hidesRest, tests, problems }) {
    if (timedOut)
        return `"${text}" timed out`;
    const cause = problems?.obstacle ?? (tests?.passed ? undefined : problems?.missing);
    if (cause && (problems?.obstacle || kind !== 'linter' || !problems?.namesPlaces))
        return `"${text}" said: ${cause}`;
    if (hidesRest || problems?.isCutShort)
        return `"${text}" stops at its first failure, and Ralph cannot run what follows that`;
    if (hasFailedTests(tests) || kind === 'condition')
        return undefined;
    const isList = kind === 'linter' || (kind === 'other' && problems?.namesPlaces);
    if (isList && problems?.isFullList && problems.lines.length + problems.counted > 0)
        return undefined;
    return `"${text}" does not list its failures in a way that Ralph can read`;
}
function compareWithPass(before, part, parts, work) {
    if (part.passed)
        return NO_WORSE;
    const passedElsewhere = passesIn(parts.filter((each) => each !== part));
    const tests = before.tests && { ...before.tests, passed: before.tests.passed - passedElsewhere };
    const now = work.onlyTests ? { ...part, hidesRest: false } : part;
    return comparePart({ ...part, passed: true, tests, problems: undefined }, now, work);
}
function comparePart(then, now, work) {
    if (now.passed)
        return NO_WORSE;
    const worse = (failures) => ({ kind: 'worse', part: now, failures });
    if (!then)
        return worse(now.tests?.failures ?? []);
    const why = (then.passed ? undefined : whyUnreadable(then)) ?? whyUnreadable(now);
    if (why)
        return then.passed || !whyUnreadable(then) ? worse(now.tests?.failures ?? []) : { kind: 'unknown', why };
    if (hasFailedTests(now.tests)) {
        const before = then.tests ?? (0, report_js_1.emptyReport)();
        const failures = newFailures(before, now.tests, work);
        return failures.length > 0 || countsAreWorse(before, now.tests) ? worse(failures) : NO_WORSE;
    }
    if (now.kind === 'condition')
        return then.passed ? worse([]) : NO_WORSE;
    const added = without(now.problems?.lines ?? [], then.problems?.lines ?? []);
    const inNewTests = (line) => work.onlyTests?.some((file) => line.includes(file));
    if (added.length > 0)
        return added.every(inNewTests) ? NO_WORSE : worse(added);
    return then.passed || (now.problems?.counted ?? 0) > (then.problems?.counted ?? 0) ? worse([]) : NO_WORSE;
}
function newFailures(before, now, { onlyTests, written }) {
    const namesEveryPass = before.passes.length >= before.passed && before.uncounted.length === 0;
    const gone = without(before.failures, now.failures);
    return without(now.failures, before.failures).filter((name) => {
        if (before.passes.includes(name) || before.uncounted.includes(name))
            return true;
        if (onlyTests && namesEveryPass)
            return false;
        if (written.includes(name))
            return !onlyTests;
        const nowLoads = gone.some((file) => name.startsWith(file) || (namesEveryPass && /[./]/.test(file)));
        return !nowLoads;
    });
}
function countsAreWorse(before, now) {
    const named = without(now.failures, before.failures).length;
    return now.passed < before.passed || now.failed - named > before.failed;
}
const hasFailedTests = (tests) => tests !== undefined && tests.failures.length > 0;
function without(items, others) {
    const counts = new Map();
    for (const item of others)
        counts.set(item, (counts.get(item) ?? 0) + 1);
    return items.filter((item) => {
        const left = counts.get(item) ?? 0;
        counts.set(item, left - 1);
        return left <= 0;
    });
}
