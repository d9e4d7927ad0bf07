"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.jsonOf = jsonOf;
const state_js_1 = require("../gates/delivery/state.js");
const evidence_js_1 = require("../gates/evidence.js");
const proof_js_1 = require("../gates/proof.js");
const verdict_js_1 = require("../gates/verdict.js");
const finding_js_1 = require("../guard/finding.js");
const state_js_2 = require("../guard/state.js");
const agent_name_js_1 = require("../loop/agent-name.js");
const score_js_1 = require("./score.js");
const tasks_js_1 = require("./tasks.js");
const words_js_1 = require("./words.js");
function jsonOf(loop, changedSinceJudged = false, atBest) {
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
        host: (0, agent_name_js_1.hostOf)(settings.host) || null,
        elapsed_ms: (0, words_js_1.elapsedOf)(loop),
        tokens: loop.usage.tokens,
        cost: loop.usage.cost,
        plan: loop.work.last?.plan ?? null,
        tasks: (0, tasks_js_1.taskReports)(loop),
        score: (0, score_js_1.scoreReport)(loop, atBest),
        gates: (0, evidence_js_1.evidenceOf)(loop, changedSinceJudged),
        proof: (0, proof_js_1.proofOf)(loop),
        examined: (0, verdict_js_1.examinedBy)(loop),
        findings: (0, finding_js_1.listFindings)((0, state_js_2.openFindings)(loop)),
        finding_details: (0, state_js_2.allFindings)(loop),
        approval: loop.approval?.request ?? null,
        pull_request: (0, state_js_1.pullRequestOf)(loop) ?? null,
    };
}
