"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.workerEnvironment = exports.lastGoodFiles = exports.latestSnapshot = exports.titleOf = exports.stoppedByPerson = exports.hasRunner = exports.belongsTo = exports.isCutShort = exports.isOpen = exports.MAX_PROMPT = exports.REASONS = void 0;
exports.update = update;
exports.newLoop = newLoop;
const options_js_1 = require("./options.js");
exports.REASONS = {
    completed: ['promise', 'checklist', 'files-moved', 'verified', 'merged', 'target', 'best', 'bypassed'],
    failed: ['max-iterations', 'max-time', 'max-tokens', 'max-cost'],
    paused: [
        'user',
        'interrupted',
        'stalled',
        'blocked',
        'approval',
        'permission',
        'waiting',
        'host-cap',
        'api-error',
        'gate-error',
    ],
    cancelled: ['user'],
};
const PARTS = [
    'settings',
    'owner',
    'usage',
    'work',
    'tasks',
    'memory',
    'messages',
    'questions',
    'edits',
    'gates',
];
function update(loop, changes) {
    const next = { ...loop, ...changes };
    for (const part of PARTS)
        Object.assign(next, { [part]: { ...loop[part], ...changes[part] } });
    if (loop.worker)
        next.worker = { ...loop.worker, ...changes.worker };
    return next;
}
exports.MAX_PROMPT = 50_000;
const BLANK = {
    phase: 'working',
    detail: '',
    stopped_by: null,
    archived: false,
    owner: {
        kind: 'unknown',
        session: '',
        process: null,
        agent_edits_state: false,
        cursor: null,
        handed_at: 0,
        yielded: false,
        wake_at: 0,
    },
    usage: { elapsed_ms: 0, clock: 0, tokens: 0, cost: 0 },
    work: { base: null, last: null, good: null, step: null, unchanged: 0, signal: { kind: 'none' }, evidence: [] },
    tasks: { current: null, records: {}, skipped: [], steered: {}, blocked_in_a_row: 0 },
    memory: { facts: [], guidance: [], tries: [] },
    messages: { feedback: [], guidance: [], guidance_given: [], handoff: '', notices: [] },
    questions: { open: [], shown: null, asked: 0 },
    edits: { values: {}, shown: false },
    sandbox: null,
    tools: [],
    own_checks: [],
    issues: null,
    refused: [],
    unavailable: {},
    gates: {},
};
function newLoop({ id, folder, ...changes }) {
    const definition = { prompt: '', started_at: '', iteration: 0, settings: options_js_1.defaults };
    return update({ id, folder, status: 'running', reason: null, ...definition, ...BLANK }, changes);
}
const isOpen = (loop) => (loop.status === 'running' || loop.status === 'paused') && !loop.archived;
exports.isOpen = isOpen;
const isCutShort = ({ phase }) => phase === 'working' || phase === 'unfinished';
exports.isCutShort = isCutShort;
const belongsTo = (loop, session) => session !== '' && loop.owner.session === session;
exports.belongsTo = belongsTo;
const hasRunner = (loop) => loop.owner.kind === 'runner';
exports.hasRunner = hasRunner;
const stoppedByPerson = ({ reason, stopped_by }) => reason === 'bypassed' || (reason === 'user' && stopped_by === 'person');
exports.stoppedByPerson = stoppedByPerson;
const titleOf = ({ id, settings }) => (settings.name ? `${id} (${settings.name})` : id);
exports.titleOf = titleOf;
const latestSnapshot = ({ work }) => work.last?.snapshot ?? work.base;
exports.latestSnapshot = latestSnapshot;
const lastGoodFiles = ({ work }) => work.good ?? work.base;
exports.lastGoodFiles = lastGoodFiles;
const workerEnvironment = ({ worker }) => worker ? { RALPH_WORKER: String(worker.number) } : {};
exports.workerEnvironment = workerEnvironment;
