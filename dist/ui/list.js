"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.listing = exports.counterOf = void 0;
exports.listRows = listRows;
exports.oneLiner = oneLiner;
exports.jsonOf = jsonOf;
const node_path_1 = require("node:path");
const columns_js_1 = require("../base/columns.js");
const format_js_1 = require("../base/format.js");
const text_js_1 = require("../base/text.js");
const state_js_1 = require("../gates/delivery/state.js");
const finding_js_1 = require("../gates/guard/finding.js");
const state_js_2 = require("../gates/guard/state.js");
const proof_js_1 = require("../gates/proof.js");
const verdict_js_1 = require("../gates/verdict.js");
const agent_name_js_1 = require("../loop/agent-name.js");
const tasks_js_1 = require("./tasks.js");
const words_js_1 = require("./words.js");
const counterOf = ({ iteration, settings: { max_iterations } }) => `${iteration}${max_iterations ? `/${max_iterations}` : ''}`;
exports.counterOf = counterOf;
function listRows(loops, here) {
    const elsewhere = loops.some(({ folder }) => folder !== here);
    const rows = loops.map((loop) => [
        loop.id,
        (0, words_js_1.statusText)(loop),
        (0, exports.counterOf)(loop),
        (0, format_js_1.span)((0, words_js_1.elapsedOf)(loop)),
        ...(elsewhere ? [(0, node_path_1.relative)(here, loop.folder) || '.'] : []),
        (0, text_js_1.oneLine)(loop.settings.name ? `${loop.settings.name}: ${loop.prompt}` : loop.prompt, 60),
    ]);
    return (0, columns_js_1.columns)([['LOOP', 'STATUS', 'ITER', 'TIME', ...(elsewhere ? ['FOLDER'] : []), 'TASK'], ...rows]);
}
const listing = (loops, here) => listRows(loops, here).join('\n');
exports.listing = listing;
function oneLiner(loop, others) {
    const state = loop.status === 'running' ? '' : ` ${(0, words_js_1.statusText)(loop)} ·`;
    const waiting = loop.status === 'running' && loop.detail ? ` · ${(0, text_js_1.oneLine)(loop.detail, 60)}` : '';
    return `Ralph ${loop.settings.name ?? loop.id}:${state} ${(0, words_js_1.progressOf)(loop)}${waiting}${others > 0 ? ` (+${others} more)` : ''}`;
}
function jsonOf(loop) {
    const { settings } = loop;
    return {
        id: loop.id,
        name: settings.name,
        status: loop.status,
        reason: loop.reason,
        iteration: loop.iteration,
        max_iterations: settings.max_iterations,
        session_id: loop.owner.session,
        started_at: loop.started_at,
        detail: loop.detail,
        archived: loop.archived,
        folder: loop.removed_folder ?? loop.folder,
        prompt: loop.prompt,
        completion_promise: settings.completion_promise,
        host: (0, agent_name_js_1.hostOf)(loop.settings.host) || null,
        elapsed_ms: (0, words_js_1.elapsedOf)(loop),
        tokens: loop.usage.tokens,
        cost: loop.usage.cost,
        plan: loop.work.last?.plan ?? null,
        tasks: (0, tasks_js_1.taskReports)(loop),
        gates: loop.work.evidence,
        proof: (0, proof_js_1.proofOf)(loop),
        examined: (0, verdict_js_1.examinedBy)(loop),
        findings: (0, finding_js_1.listFindings)((0, state_js_2.openFindings)(loop)),
        finding_details: (0, state_js_2.allFindings)(loop),
        approval: loop.approval?.request ?? null,
        pull_request: (0, state_js_1.pullRequestOf)(loop) ?? null,
    };
}
