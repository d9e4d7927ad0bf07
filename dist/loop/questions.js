"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.requestsOf = exports.isAboutTask = exports.requestOfWorker = exports.requestOf = void 0;
exports.withQuestion = withQuestion;
exports.withoutQuestions = withoutQuestions;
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
