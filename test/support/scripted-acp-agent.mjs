#!/usr/bin/env node
// A small agent that speaks ACP and starts at once, for tests of the host's own logic. It takes its steps from a
// scripted model: text, `{ shell }`, `{ write, content }`, `{ thinking }`, or one of these blocks of its own:
// `{ error }` fails the prompt, `{ stop }` ends it with that reason, `{ exit }` ends the process, `{ cost }` reports
// dollars, and `{ call }` asks for any tool call. `unasked` on a write skips the question.
import { exec } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const flags = process.argv.slice(2);
const sessions = new Map();
const answers = [];
const MODELS = { id: 'model', name: 'Model', category: 'model', type: 'select', currentValue: 'small' };

const send = (message) => process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
const ask = (method, params) => new Promise((resolve) => send({ id: answers.push(resolve) - 1, method, params }));

const methods = {
  initialize: () => ({ protocolVersion: 1, agentInfo: { name: 'scripted', version: '1.2.3' } }),
  'session/new'() {
    if (flags.includes('--logged-out')) throw { code: -32000, message: 'Authentication required' };
    const id = `${process.pid}-${sessions.size}`;
    sessions.set(id, { id, messages: [], tokens: 0, model: MODELS.currentValue });
    const options = ['small', 'large'].map((value) => ({ value, name: value }));
    return { sessionId: id, configOptions: [{ ...MODELS, options }] };
  },
  'session/set_config_option'({ sessionId, value }) {
    sessions.get(sessionId).model = value;
    return { configOptions: [] };
  },
  'session/cancel': ({ sessionId }) => flags.includes('--deaf') || sessions.get(sessionId).cancel(),
  async 'session/prompt'({ sessionId, prompt }) {
    const session = sessions.get(sessionId);
    session.messages.push({ role: 'user', content: prompt[0].text });
    const cancelled = new Promise((resolve) => {
      session.cancel = () => resolve('cancelled');
    });
    const stopReason = await Promise.race([cancelled, work(session)]);
    return { stopReason, usage: { totalTokens: session.tokens, inputTokens: 0, outputTokens: 0 } };
  },
};

async function work(session) {
  while (true) {
    const { id, messages, model } = session;
    const body = JSON.stringify({
      session: id,
      pid: process.pid,
      cwd: process.cwd(),
      model,
      messages,
      tools: [{ name: 'any' }],
    });
    const response = await fetch(`${process.env.ANTHROPIC_BASE_URL}/blocks`, { method: 'POST', body });
    const blocks = JSON.parse((await response.text()).replace('data: ', ''));
    if (!blocks[0]?.isFree) session.tokens += 120;
    messages.push({ role: 'assistant', content: blocks.map(({ text }) => text ?? '').join('') });
    for (const block of blocks) {
      const stopReason = await act(block, session);
      if (stopReason) return stopReason;
    }
    if (!blocks.some(toolCallOf)) return 'end_turn';
  }
}

/** Returns a reason if the turn ends here. Like most agents, this one ends it at a refusal. */
async function act(block, { id: sessionId, messages }) {
  const tell = (sessionUpdate, fields) => {
    send({ method: 'session/update', params: { sessionId, update: { sessionUpdate, ...fields } } });
  };
  const text = block.verdict ? JSON.stringify(block.verdict) : block.text;
  if (block.error) throw block.error;
  if (block.exit) process.exit(block.exit);
  if (block.cost) tell('usage_update', { used: 1, size: 1, cost: { amount: block.cost, currency: 'USD' } });
  if (block.thinking) tell('agent_thought_chunk', { content: { type: 'text', text: block.thinking } });
  if (text) tell('agent_message_chunk', { content: { type: 'text', text } });
  if (!toolCallOf(block)) return block.stop;

  const toolCall = { toolCallId: `call-${messages.length}`, title: 'A tool', ...toolCallOf(block) };
  tell('tool_call', toolCall);
  const options = ['allow_always', 'allow_once', 'reject_once'].map((kind) => ({ kind, name: kind, optionId: kind }));
  const answer = block.unasked || (await ask('session/request_permission', { sessionId, toolCall, options }));
  if (!block.unasked && answer.outcome.optionId !== 'allow_once') return 'end_turn';
  if (block.write) writeFileSync(block.write, block.content ?? '');
  const output = block.shell && (await new Promise((done) => exec(block.shell, (_, stdout) => done(stdout))));
  messages.push({ role: 'user', content: output || 'Done.' });
  tell('tool_call_update', { toolCallId: toolCall.toolCallId, status: 'completed' });
  return undefined;
}

function toolCallOf({ shell, write, call }) {
  if (shell) return { kind: 'execute', rawInput: { command: shell } };
  return write ? { kind: 'edit', locations: [{ path: write }] } : call;
}

createInterface({ input: process.stdin })
  .on('close', () => flags.includes('--deaf') || process.exit())
  .on('line', async (line) => {
    const { id, method, params, result } = JSON.parse(line);
    if (!method) return answers[id](result);
    try {
      if (!methods[method]) throw { code: -32601, message: 'Method not found' };
      const outcome = await methods[method](params);
      if (id !== undefined) send({ id, result: outcome });
    } catch ({ code = -32603, message, data }) {
      send({ id, error: { code, message, data } });
    }
  });
