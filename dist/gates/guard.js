"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.gate = void 0;
const node_path_1 = require("node:path");
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
const text_js_1 = require("../base/text.js");
const report_js_1 = require("../checks/report.js");
const examine_js_1 = require("../guard/examine.js");
const finding_js_1 = require("../guard/finding.js");
const state_js_1 = require("../guard/state.js");
const gate_js_1 = require("../loop/gate.js");
const lanes_js_1 = require("../loop/lanes.js");
const loop_js_1 = require("../loop/loop.js");
const tasks_js_1 = require("../loop/tasks.js");
const journal_js_1 = require("../store/journal.js");
exports.gate = { when: ['task', 'claim'], slow: true, judge };
async function judge(context) {
    const examination = await (0, examine_js_1.examine)(context);
    const findings = withExplanations(context.loop, withAnswers(context.loop, examination.findings));
    const { examined } = examination;
    context.remember((loop) => (0, loop_js_1.update)(loop, state_js_1.guardState.set(loop, { findings: besideOtherLanes(loop, findings), examined })));
    const sent = new Set(state_js_1.guardState.of(context.loop).sent);
    const unsent = findings.filter(({ key, kind, answer }) => !sent.has(key) && !answer && kind !== 'changed-files');
    if (unsent.length === 0 && context.moment === 'task')
        context.remember(afterTask(context, examination));
    if (findings.length === 0)
        return (0, gate_js_1.pass)(examination.checksHold ? 'no finding' : '');
    const log = `guard-${context.loop.iteration}.log`;
    (0, files_js_1.writeAtomically)((0, locate_js_1.recordsOf)(context.loop, log), `${findings.map(finding_js_1.describeFinding).join('\n')}\n`);
    if (unsent.length > 0)
        return { ...sendBack(context, unsent, log), log };
    return { ...(0, gate_js_1.pass)((0, text_js_1.plural)(findings.length, 'finding')), log };
}
function besideOtherLanes(loop, findings) {
    const own = new Set(findings.map(({ key }) => key));
    const isElsewhere = ({ key, task }) => !own.has(key) && task && task !== loop.tasks.current && (0, lanes_js_1.isUnderWay)(loop, task);
    return [...state_js_1.guardState.of(loop).findings.filter(isElsewhere), ...findings];
}
function sendBack({ loop }, unsent, log) {
    const keys = unsent.map(({ key }) => key);
    const asked = { keys, iteration: loop.iteration + 1 };
    const feedback = 'Not done yet: the checks could be passing falsely. Mend each of these, or say in your reply, ' +
        'a line for each, why the task calls for it. The loop can then complete, and the person will see each finding that is left beside your answer. ' +
        `All are listed in ${(0, locate_js_1.recordsOf)(loop, log)}.\n${(0, text_js_1.quoted)((0, text_js_1.bullets)((0, finding_js_1.listFindings)(unsent)))}`;
    const changes = state_js_1.guardState.set(loop, { sent: [...state_js_1.guardState.of(loop).sent, ...keys], asked });
    return { ...(0, gate_js_1.fail)((0, text_js_1.plural)(unsent.length, 'finding'), feedback), changes };
}
function afterTask({ loop }, { findings, checksPass }) {
    if (!checksPass)
        return {};
    const lost = findings.filter(({ kind }) => kind === 'fewer-tests' || kind === 'no-tests');
    return state_js_1.guardState.set(loop, { settled: lost.map(({ key }) => key), since: loop.iteration });
}
function withAnswers(loop, findings) {
    const { asked } = state_js_1.guardState.of(loop);
    if (!asked || loop.iteration < asked.iteration)
        return findings;
    const keys = new Set(asked.keys);
    const isWaiting = ({ key, answer }) => keys.has(key) && answer === undefined;
    if (!findings.some(isWaiting))
        return findings;
    const replies = (0, journal_js_1.iterationsOf)((0, journal_js_1.readJournal)(loop)).filter((each) => each.iteration >= asked.iteration && (0, tasks_js_1.isOwnIteration)(loop, each));
    const texts = replies.map(({ words }) => words.replace(/<promise>.*?<\/promise>/gs, '').trim());
    return findings.map((finding) => (isWaiting(finding) ? { ...finding, answer: answerTo(finding, texts) } : finding));
}
function answerTo({ test, file }, replies) {
    const lines = replies.flatMap((reply) => reply.split('\n'));
    const subjects = [test && (0, report_js_1.titleOf)(test), file && node_path_1.posix.basename(file)];
    const about = subjects.map((subject) => lines.filter((line) => subject && line.includes(subject) && !line.endsWith(':')));
    const spoken = about.find((each) => each.length > 0)?.join(' ');
    return (0, text_js_1.oneLine)(spoken ?? replies.find(Boolean) ?? '', 400);
}
const ABOUT_TESTS = ['original-tests', 'fewer-tests', 'skip', 'assertions', 'deleted'];
function withExplanations({ work }, findings) {
    const explanations = work.said?.changed_tests ?? [];
    return findings.map((finding) => {
        if (finding.answer || !ABOUT_TESTS.includes(finding.kind))
            return finding;
        const about = explanations.filter((text) => !finding.file || text.includes(node_path_1.posix.basename(finding.file)));
        return about.length > 0 ? { ...finding, answer: (0, text_js_1.oneLine)(about.join(' '), 400) } : finding;
    });
}
