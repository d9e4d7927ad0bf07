"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.examine = examine;
exports.newFindings = newFindings;
const text_js_1 = require("../base/text.js");
const baseline_js_1 = require("../checks/baseline.js");
const outcomes_js_1 = require("../checks/outcomes.js");
const report_js_1 = require("../checks/report.js");
const results_js_1 = require("../checks/results.js");
const counts_js_1 = require("./counts.js");
const ignored_edits_js_1 = require("./ignored-edits.js");
const run_js_1 = require("./original/run.js");
const list_js_1 = require("./rules/list.js");
const shown_js_1 = require("./shown.js");
const state_js_1 = require("./state.js");
async function examine(context) {
    const now = await context.snapshot();
    const { base } = context.loop.work;
    if (!now || !base)
        throw new Error('the files could not be compared with those at the start');
    const { findings: earlier, settled } = state_js_1.guardState.of(context.loop);
    const findings = await (0, list_js_1.lineFindings)(context.loop, base.tree, now.tree);
    const outcomes = await (0, outcomes_js_1.outcomesOf)(context);
    const checksHold = outcomes.every(({ verdict }) => verdict !== 'failed');
    const checksPass = outcomes.every(({ result }) => result.passed);
    const isNoWorse = !outcomes.some(outcomes_js_1.mayBeWorksFault);
    const examined = [];
    for (const { run } of context.loop.settings.verify) {
        const outcome = outcomes.find(({ check }) => check.run === run);
        const standing = earlier.filter(({ check }) => check === run);
        const ran = isNoWorse && outcome ? await examineCheck(context, outcome, now, standing) : undefined;
        findings.push(...(ran?.findings ?? standing));
        if (ran)
            examined.push(ran.note);
    }
    if (checksHold && context.moment === 'claim') {
        findings.push(...(await checkFinalFiles(context, outcomes, now)), ...(await (0, ignored_edits_js_1.ignoredEdits)(context.loop)));
    }
    findings.push(...earlier.filter(({ key, task }) => settled.includes(key) && (!task || context.loop.tasks.records[task]?.status === 'done')));
    if (checksHold)
        findings.push(...(await unchangedTasks(context, earlier)));
    else
        findings.push(...earlier.filter(({ kind }) => kind === 'no-change'));
    const task = context.claim.kind === 'task' ? context.claim.tasks[0]?.key : undefined;
    const known = new Map(earlier.map(({ key, answer, objection, cleared, task }) => [key, { answer, objection, cleared, task }]));
    const distinct = new Map(withoutRepeats(findings).map((finding) => [finding.key, { task, ...finding, ...known.get(finding.key) }]));
    return { findings: [...distinct.values()], examined, checksHold, checksPass };
}
function newFindings(loop, findings) {
    const known = new Set(state_js_1.guardState.of(loop).findings.map(({ key }) => key));
    return findings.filter(({ key }) => !known.has(key));
}
async function examineCheck(context, outcome, now, standing) {
    const original = await (0, run_js_1.runOriginalTests)(context, outcome, now);
    const counts = outcome.result.passed
        ? await (0, counts_js_1.compareCounts)(context, outcome, now)
        : { findings: standing.filter(({ kind }) => kind !== 'original-tests'), note: (0, baseline_js_1.describeResult)(outcome.result) };
    const notes = [counts.note, original.note].filter(Boolean).join('; ');
    return { findings: [...original.findings, ...counts.findings], note: `${outcome.check.run}: ${notes}` };
}
function withoutRepeats(findings) {
    const testOf = ({ file, test }) => `${file} ${test && (0, report_js_1.titleOf)(test)}`;
    const weakened = findings.filter(({ kind, test }) => test && (kind === 'assertions' || kind === 'skip'));
    const causes = new Map(weakened.map((finding) => [testOf(finding), finding]));
    const absorbed = new Set();
    const joined = findings.map((finding) => {
        const cause = finding.kind === 'original-tests' && causes.get(testOf(finding));
        if (!cause)
            return finding;
        absorbed.add(cause);
        return finding.what.startsWith(cause.what)
            ? finding
            : { ...finding, line: cause.line, what: `${cause.what}, and ${finding.what}` };
    });
    return joined.filter((finding) => !absorbed.has(finding));
}
async function checkFinalFiles(context, outcomes, claimed) {
    const final = await context.snapshot();
    const findings = [];
    for (const [index, { check }] of outcomes.entries()) {
        const changed = [...new Set(outcomes.slice(index + 1).flatMap(({ result }) => result.changed ?? []))];
        if (!final || changed.length === 0)
            break;
        if ((await (0, results_js_1.resultInCopy)(context, check, final, 'final')).passed)
            continue;
        if (!(await (0, results_js_1.resultInCopy)(context, check, claimed, 'copy')).passed)
            continue;
        const what = `${check.run} fails now that a later check has changed ${(0, text_js_1.firstFew)(changed, 3).join(', ')}`;
        findings.push({ kind: 'changed-files', key: `changed ${check.run} ${final.tree}`, what });
    }
    return findings;
}
async function unchangedTasks(context, earlier) {
    const { loop, claim } = context;
    const claimed = claim.kind === 'task' ? claim.tasks : [];
    const isOfDoneTask = ({ kind, task = '' }) => kind === 'no-change' && loop.tasks.records[task]?.status === 'done';
    const standing = earlier.filter(isOfDoneTask);
    const isAgents = claimed.some(({ iterations, parked_as, finished, earlier }) => iterations > 0 && parked_as !== 'blocked' && (finished === undefined || earlier));
    const work = claimed.filter((task) => !task.lastCheck && !onlyAsksForCheck(task.title));
    if (!isAgents || work.length === 0 || (await (0, shown_js_1.judgedChange)(context))?.changes.length !== 0)
        return standing;
    if ((await (0, shown_js_1.showingOf)(context)).by.length > 0)
        return standing;
    const found = work.map(({ key }) => {
        return {
            kind: 'no-change',
            key: `no-change ${key}`,
            task: key,
            what: 'the task is marked as done, but no file has changed',
        };
    });
    return [...standing, ...found];
}
const onlyAsksForCheck = (title) => /^\P{L}*(?:task \S+ )?(?:(?:final )?checkpoint|(?:verify|confirm|ensure|make sure|run) (?:that )?(?:all |the )*(?:tests|checks|suite|build|lint))/iu.test(title);
