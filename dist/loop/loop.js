"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.latestSnapshot = exports.titleOf = exports.belongsTo = exports.isCutShort = exports.isOpen = exports.newLoop = exports.MAX_PROMPT = exports.blankProgress = exports.PHASES = exports.REASONS = void 0;
const options_js_1 = require("./options.js");
exports.REASONS = {
    completed: ['promise', 'checklist', 'files-moved', 'verified', 'merged', 'bypassed'],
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
exports.PHASES = ['working', 'judging', 'between', 'unfinished'];
exports.blankProgress = {
    detail: '',
    archived: false,
    phase: 'working',
    owner: null,
    handed_at: 0,
    yielded: false,
    wake_at: 0,
    cursor: null,
    host_args: [],
    preset: null,
    elapsed_ms: 0,
    clock: 0,
    tokens: 0,
    cost: 0,
    base: null,
    last: null,
    unchanged: 0,
    signal: { kind: 'none' },
    feedback: [],
    guidance: [],
    guidance_given: [],
    handoff: '',
    evidence: [],
    findings: [],
    findings_sent: [],
    timeouts: 0,
    reviewed: '',
    approval: null,
    approved: '',
    delivery: null,
};
exports.MAX_PROMPT = 50_000;
const newLoop = (fields) => ({
    ...options_js_1.defaults,
    ...exports.blankProgress,
    status: 'running',
    reason: null,
    session_id: '',
    iteration: 0,
    ...fields,
});
exports.newLoop = newLoop;
const isOpen = (loop) => (loop.status === 'running' || loop.status === 'paused') && !loop.archived;
exports.isOpen = isOpen;
const isCutShort = ({ phase }) => phase === 'working' || phase === 'unfinished';
exports.isCutShort = isCutShort;
const belongsTo = (loop, session) => session !== '' && loop.session_id === session;
exports.belongsTo = belongsTo;
const titleOf = (loop) => (loop.name ? `${loop.id} (${loop.name})` : loop.id);
exports.titleOf = titleOf;
const latestSnapshot = (loop) => loop.last?.snapshot ?? loop.base;
exports.latestSnapshot = latestSnapshot;
