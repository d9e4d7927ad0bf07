"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.postNews = postNews;
exports.post = post;
const errors_js_1 = require("../base/errors.js");
const text_js_1 = require("../base/text.js");
const proof_js_1 = require("../guard/proof.js");
const proof_words_js_1 = require("../guard/proof-words.js");
const loop_js_1 = require("../loop/loop.js");
const webhook_js_1 = require("../store/webhook.js");
const needs_js_1 = require("./needs.js");
const tasks_js_1 = require("./tasks.js");
const words_js_1 = require("./words.js");
const TIMEOUT_MS = 4000;
async function postNews(loop) {
    const webhook = (0, webhook_js_1.webhookOf)(loop);
    const fresh = webhook ? newsOf(loop).filter(({ key }) => !webhook.posted.includes(key)) : [];
    if (!webhook || fresh.length === 0)
        return undefined;
    (0, webhook_js_1.keepWebhook)(loop, { ...webhook, posted: [...webhook.posted, ...fresh.map(({ key }) => key)] });
    let problem;
    for (const { text, fields } of fresh)
        problem = (await post(webhook.url, text, { id: loop.id, name: loop.settings.name, ...fields })) ?? problem;
    const now = (0, webhook_js_1.webhookOf)(loop);
    if (!problem || !now || now.hasFailed)
        return undefined;
    (0, webhook_js_1.keepWebhook)(loop, { ...now, hasFailed: true });
    return `The webhook could not be told: ${problem}. Test it with ralph doctor --webhook URL.`;
}
async function post(url, words, fields) {
    const text = (0, text_js_1.clip)((0, text_js_1.mentioningNobody)(words), 900);
    const forDiscord = { content: text.replace(/[\\*_~`|[\]#]/g, '\\$&'), allowed_mentions: { parse: [] } };
    const body = (0, text_js_1.inertJson)({ text, mrkdwn: false, ...forDiscord, ...fields });
    try {
        const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body };
        const response = await fetch(url, { ...request, redirect: 'error', signal: AbortSignal.timeout(TIMEOUT_MS) });
        await response.body?.cancel();
        return response.ok ? undefined : `it answered with status ${response.status}`;
    }
    catch (error) {
        return (0, errors_js_1.codeOf)(error.cause) ?? 'it did not answer';
    }
}
function newsOf(loop) {
    const name = `Ralph loop ${loop.settings.name ?? loop.id}`;
    const needs = (0, needs_js_1.needsOf)(loop);
    const questions = needs.flatMap((need) => {
        const question = loop.questions.open.find(({ task }) => task === need.task.key);
        if (!question)
            return [];
        const { id, kind, text } = question;
        const fields = { event: 'question', task: need.task.id, kind, question: (0, text_js_1.mentioningNobody)((0, text_js_1.oneLine)(text, 600)) };
        return [{ key: id, text: `${name}: ${(0, needs_js_1.nameOf)(need)}: ${(0, text_js_1.oneLine)(text, 600)}`, fields }];
    });
    if (loop.status === 'running' || (0, loop_js_1.stoppedByPerson)(loop))
        return questions;
    const { status, reason, iteration, usage } = loop;
    const asked = loop.questions.open
        .filter(({ id }) => !questions.some(({ key }) => key === id))
        .map(({ text }) => `It asks: ${(0, text_js_1.oneLine)(text, 500)}`);
    const text = (0, words_js_1.stack)(`${name} is ${(0, words_js_1.statusText)(loop)}.`, (0, proof_words_js_1.verdictOf)(loop), (0, tasks_js_1.tallyOf)(loop, needs), asked);
    const fields = {
        event: 'stop',
        status,
        reason,
        proof: (0, proof_js_1.proofOf)(loop),
        iteration,
        tokens: usage.tokens,
        cost: usage.cost,
    };
    return [...questions, { key: `${status} ${reason} ${iteration} ${loop.owner.session}`, text, fields }];
}
