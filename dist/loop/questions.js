"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.requestsOf = exports.isAboutTask = exports.requestOfWorker = exports.requestOf = void 0;
exports.withQuestion = withQuestion;
exports.withoutQuestions = withoutQuestions;
exports.withRefusals = withRefusals;
exports.withoutOutdatedRefusals = withoutOutdatedRefusals;
exports.withCommandsGranted = withCommandsGranted;
const access_js_1 = require("./access.js");
const loop_js_1 = require("./loop.js");
function withQuestion(loop, question, task = loop.tasks.current) {
    const asked = loop.questions.asked + 1;
    const worker = task === loop.tasks.current ? loop.worker?.number : undefined;
    const isReplaced = (other) => other.kind === question.kind && other.task === task && (task !== null || other.worker === worker);
    const open = loop.questions.open.filter((other) => !isReplaced(other));
    const added = { ...question, id: `q${asked}`, task, worker };
    const isParked = loop.tasks.records[task ?? '']?.status === 'parked';
    const shown = question.kind === 'approval' && !worker && !isParked ? added.id : loop.questions.shown;
    return (0, loop_js_1.update)(loop, { questions: { asked, open: [...open, added], shown } });
}
function withoutQuestions(loop, isSettled) {
    const open = loop.questions.open.filter((question) => !isSettled(question));
    const shown = open.some(({ id }) => id === loop.questions.shown) ? loop.questions.shown : null;
    return (0, loop_js_1.update)(loop, { questions: { open, shown } });
}
const requestOf = ({ questions }) => questions.open.find(({ id }) => id === questions.shown);
exports.requestOf = requestOf;
const requestOfWorker = ({ questions }, number) => questions.open.find(({ kind, worker }) => kind === 'approval' && worker === number);
exports.requestOfWorker = requestOfWorker;
const isAboutTask = (question) => question?.finished === 'task';
exports.isAboutTask = isAboutTask;
const requestsOf = ({ questions }) => questions.open.filter(({ kind }) => kind === 'approval');
exports.requestsOf = requestsOf;
const MOST_KEPT = 30;
const SPEAKS_OF_REFUSAL = /refus|denie[sd]|not (?:allowed|permitted)|permission|sandbox|approval|no network|read-only/i;
function withRefusals(loop, refusals) {
    const all = new Map([...loop.refused, ...refusals].map((each) => [each.command ?? each.tool, each]));
    return refusals.length > 0 ? (0, loop_js_1.update)(loop, { refused: [...all.values()].slice(-MOST_KEPT) }) : loop;
}
function withoutOutdatedRefusals(before, after) {
    const rights = ({ settings: { allow, open, sandbox, host_args } }) => [allow, open, sandbox, host_args];
    if ((0, access_js_1.isSame)(rights(before), rights(after)))
        return after;
    const facts = after.memory.facts.filter(({ text }) => !SPEAKS_OF_REFUSAL.test(text));
    return (0, loop_js_1.update)(after, { refused: [], memory: { facts } });
}
function withCommandsGranted(loop, request) {
    if (!(0, loop_js_1.hasRunner)(loop))
        return loop;
    const quoted = [...request.matchAll(/`([^`\n]+)`/g)].map(([, command = '']) => command.trim());
    const refused = loop.refused.flatMap(({ command }) => (command && request.includes(command) ? command : []));
    const bare = /^(?:[Rr]un:? )?([a-z./][^\n]*)$/.exec(request.trim())?.[1];
    const named = [...quoted, ...refused];
    const commands = (named.length === 0 && bare ? [bare] : named).filter((command) => !command.includes('*'));
    const allow = [...new Set([...loop.settings.allow, ...commands])];
    return withoutOutdatedRefusals(loop, (0, loop_js_1.update)(loop, { settings: { allow } }));
}
