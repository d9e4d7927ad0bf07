"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.withoutRemark = void 0;
exports.stateOf = stateOf;
exports.knownStateOf = knownStateOf;
exports.wordsOf = wordsOf;
exports.rankOf = rankOf;
const errors_js_1 = require("../base/errors.js");
const text_js_1 = require("../base/text.js");
const WORDS = {
    done: 'done complete completed closed finished passed passes passing pass resolved implemented verified merged shipped fixed yes',
    fresh: 'todo pending open notstarted new ready planned backlog queued incomplete notdone notimplemented readyfordev no',
    started: 'inprogress doing wip started active running partial review inreview needsreview testing ' +
        'blocked waiting onhold hooked draft failed failing fail',
    dropped: 'cancelled canceled deferred postponed optional skipped skip dropped obsolete superseded duplicate ' +
        'wontfix wontdo outofscope tombstone pinned',
};
const SIGNS = [
    ['done', /^[✅✓✔☑]/u],
    ['fresh', /^[⬜☐🔲⏳❌]/u],
    ['started', /^[🚧🔄]/u],
];
const STATES = new Map(Object.entries(WORDS).flatMap(([state, words]) => words.split(' ').map((word) => [word, state])));
const END_OF_STATUS = /[(,;:.—–]| - |<!--/;
const NOT_QUITE = /\b(?:partial|partly|mostly|almost|half|ready|progress|started|pending|not\b)/i;
function stateOf(status) {
    const percent = /^\P{L}*?(\d+(?:\.\d+)?) ?%/u.exec(status)?.[1];
    if (percent)
        return Number(percent) === 100 ? 'done' : 'started';
    const [lead = ''] = status.replace(/^[^\p{L}]+/u, '').split(END_OF_STATUS);
    const words = lead.replace(/ (?:on|in|at) #?\d.*|(?<=^blocked) (?:by|on) .*/i, '');
    const state = STATES.get(words.toLowerCase().replace(/[^\p{L}]/gu, ''));
    const bySign = SIGNS.find(([, sign]) => sign.test(status))?.[0];
    return state ?? (bySign === 'done' && NOT_QUITE.test(lead) ? undefined : bySign);
}
const withoutRemark = (status) => /^[^\p{L}*]*\*\*[^*]+\*\*|^\s*[–—]\s*$/u.exec(status)?.[0] ?? status.split(END_OF_STATUS, 1).join('');
exports.withoutRemark = withoutRemark;
function knownStateOf(status, where) {
    const state = stateOf(status);
    if (state)
        return state;
    throw new errors_js_1.Refusal(`${where} has the status "${(0, text_js_1.oneLine)(status, 60)}", which Ralph does not know. ` +
        'Use todo, in-progress, done, deferred or cancelled.');
}
function wordsOf(statuses) {
    const plain = [...new Set(statuses)].filter((status) => !END_OF_STATUS.test(status) && !/\d/.test(status));
    const wordFor = (state) => plain.find((status) => stateOf(status) === state);
    return { done: wordFor('done') ?? 'done', open: wordFor('fresh') ?? 'pending' };
}
const RANKS = [
    /^(?:critical|urgent|highest|top|blocker)\b/i,
    /^(?:high|higher|must)(?![a-z])/i,
    /^(?:medium|normal|should)(?![a-z])/i,
    /^(?:low|lower|lowest|could|nice)(?![a-z])/i,
];
function rankOf(priority) {
    const named = RANKS.findIndex((words) => words.test(priority));
    if (named >= 0)
        return named;
    const number = Number(/^p(\d+)\b/i.exec(priority)?.[1] ?? priority);
    return Number.isNaN(number) ? undefined : number;
}
