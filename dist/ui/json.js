"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.jsonOf = jsonOf;
const delivery_state_js_1 = require("../github/delivery-state.js");
const finding_js_1 = require("../guard/finding.js");
const proof_js_1 = require("../guard/proof.js");
const proof_words_js_1 = require("../guard/proof-words.js");
const state_js_1 = require("../guard/state.js");
const agent_name_js_1 = require("../loop/agent-name.js");
const evidence_js_1 = require("../loop/evidence.js");
const questions_js_1 = require("../loop/questions.js");
const outline_js_1 = require("../work/plan/outline.js");
const score_js_1 = require("./score.js");
const tasks_js_1 = require("./tasks.js");
const words_js_1 = require("./words.js");
function jsonOf(loop, changedSinceJudged = false, atBest) {
    const { settings } = loop;
    const ids = new Map((0, outline_js_1.tasksOf)(loop).map(({ key, id }) => [key, id]));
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
        examined: (0, proof_words_js_1.examinedBy)(loop),
        findings: (0, finding_js_1.listFindings)((0, state_js_1.openFindings)(loop)),
        shown_by: state_js_1.guardState.of(loop).shown?.by ?? [],
        finding_details: (0, state_js_1.allFindings)(loop).map((finding) => ({ ...finding, task: ids.get(finding.task ?? '') ?? null })),
        approval: ((0, questions_js_1.requestOf)(loop) ?? (0, questions_js_1.requestsOf)(loop)[0])?.text ?? null,
        sandbox: loop.sandbox !== null,
        questions: loop.questions.open.map(({ id, kind, task, text }) => ({
            id,
            kind,
            task: ids.get(task ?? '') ?? null,
            text,
        })),
        pull_request: (0, delivery_state_js_1.pullRequestOf)(loop) ?? null,
    };
}
