"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.withAnswers = withAnswers;
exports.withExplanations = withExplanations;
const node_path_1 = require("node:path");
const text_js_1 = require("../base/text.js");
const report_js_1 = require("../checks/report.js");
const tasks_js_1 = require("../loop/tasks.js");
const journal_js_1 = require("../store/journal.js");
const state_js_1 = require("./state.js");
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
