// A scripted model on loopback. It speaks the streaming API of each host.
import { createServer } from 'node:http';
import { blocksApi } from './blocks-api.mjs';
import { chatApi } from './chat-api.mjs';
import { geminiApi } from './gemini-api.mjs';
import { messagesApi } from './messages-api.mjs';
import { responsesApi } from './responses-api.mjs';
import { endToolCall, Replying } from './tool-call.mjs';

const APIS = [messagesApi, responsesApi, chatApi, geminiApi, blocksApi];

/**
 * `script` is a list of replies, whose last one repeats, or a function from a request to a reply. A reply is text,
 * a block (`{ text }`, `{ thinking }`, `{ tool, input }`, `{ shell }`), a list of those, `{ status, error, headers }`
 * for an HTTP failure, or a function of the request that returns one of them. The first block may carry `headers` for
 * the response, and any block `tokens` for its usage, `lateUsage` to report that only at the end,
 * or `cutOff` to end at the output limit.
 * What a function changes through the box happens inside a tool call (see tool-call.mjs).
 * Reviews and compactions are answered from `reviewer` and `model.summary`, and do not advance the script.
 */
export async function scriptedModel(script, { reviewer = [] } = {}) {
  const model = { requests: [], reviews: [], compactions: [], bytes: 0, script, reviewer };
  model.summary = '<summary>Work is under way.</summary>';
  let served = 0;
  const nextId = () => `${process.pid}_${server.address()?.port}_${++served}`;
  const awaited = new Map();

  async function answer(exchange) {
    const { request, send } = exchange;
    if (request.kind === 'side') return send('ok');
    if (request.kind === 'compaction') {
      model.compactions.push(request);
      return send(model.summary);
    }
    for (const [output, goOn] of awaited) {
      if (!request.latest.includes(output)) continue;
      awaited.delete(output);
      return goOn(exchange);
    }
    const isReview = request.kind === 'review';
    const [seen, replies] = isReview ? [model.reviews, model.reviewer] : [model.requests, model.script];
    request.index = seen.push(request) - 1;
    const reply = Array.isArray(replies) ? replies[Math.min(request.index, replies.length - 1)] : replies;
    if (typeof reply !== 'function') return send(reply);
    return isReview ? send(await reply(request)) : new Replying(exchange, awaited).answer(reply);
  }

  const server = createServer(async (incoming, response) => {
    const api = APIS.find(({ path }) => incoming.url.split('?')[0].endsWith(path));
    // With --oss, Codex first asks its local server what models it has.
    if (incoming.url.endsWith('/oss/models')) return response.end(JSON.stringify({ data: [{ id: 'local' }] }));
    const raw = Buffer.concat(await incoming.toArray().catch(() => []));
    if (!api || raw.length === 0) return response.writeHead(404).end('{}');
    const body = JSON.parse(raw);
    // Codex warms a local model up with an empty input, and ignores the answer.
    if (body.input === '') return response.end('{}');
    const request = { ...api.read(body), body, bytes: raw.length, headers: incoming.headers, url: incoming.url };
    model.bytes += raw.length;
    const send = (reply) => respond(response, reply, (blocks) => api.events(blocks, nextId(), request));
    await answer({ request, send, isOpen: () => !incoming.socket.destroyed });
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  model.url = `http://127.0.0.1:${server.address().port}`;
  model.close = () => {
    server.closeAllConnections();
    server.close();
  };
  return model;
}

/** One `end` puts the whole response on the socket at once, even if the caller then blocks. */
function respond(response, reply, eventsOf) {
  if (reply?.status) {
    response.writeHead(reply.status, { 'content-type': 'application/json', ...reply.headers });
    response.end(JSON.stringify({ type: 'error', error: reply.error }));
    return;
  }
  const blocks = [reply].flat().map((block) => (typeof block === 'string' ? { text: block } : block));
  const lines = [...eventsOf(blocks)].map((event) => {
    const name = event.type ? `event: ${event.type}\n` : '';
    return `${name}data: ${JSON.stringify(event)}\n\n`;
  });
  response.writeHead(200, { 'content-type': 'text/event-stream', ...blocks[0]?.headers });
  response.end(lines.join(''));
}

/** A reply that never comes, for a turn that must be killed or interrupted. No tool call runs meanwhile. */
export function silence() {
  endToolCall();
  return new Promise(() => {});
}

export const apiError = (status, type, message, headers = {}) => ({ status, error: { type, message }, headers });

/** A subscription's limit, in the forms that both hosts read. */
export function usageLimit(seconds) {
  const resets_at = secondsFromNow(seconds);
  const headers = limitHeaders({ status: 'rejected', 'representative-claim': 'five_hour', reset: resets_at });
  return { status: 429, error: { type: 'usage_limit_reached', message: 'Limit reached', resets_at }, headers };
}

/** The headers of a reply that a subscription with extra usage gets past its limit: a success, which is billed. */
export function extraUsage(seconds) {
  const reset = secondsFromNow(seconds);
  return limitHeaders({ status: 'rejected', 'representative-claim': 'five_hour', reset, 'overage-status': 'allowed' });
}

/** A ChatGPT workspace with no credits left. Only a header tells it from a usage limit. */
export const outOfCredits = () =>
  apiError(429, 'usage_limit_reached', 'Limit reached', {
    'x-codex-rate-limit-reached-type': 'workspace_owner_credits_depleted',
  });

/** What the APIs answer to a conversation that they will never accept. */
export const badToolIds = () =>
  apiError(
    400,
    'invalid_request_error',
    'messages.2: `tool_use` ids were found without `tool_result` blocks immediately after: toolu_1',
  );

export function promptTooLong() {
  const message = 'prompt is too long: 250000 tokens > 200000 maximum';
  return { status: 400, error: { type: 'invalid_request_error', code: 'context_length_exceeded', message } };
}

const secondsFromNow = (seconds) => Math.ceil(Date.now() / 1000) + seconds;

const limitHeaders = (values) =>
  Object.fromEntries(
    Object.entries(values).map(([key, value]) => [`anthropic-ratelimit-unified-${key}`, String(value)]),
  );
