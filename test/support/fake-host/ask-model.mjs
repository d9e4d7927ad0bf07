// One call from the fake host to the scripted model.
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { flagValue } from './flags.mjs';
import { toolNames } from './tools.mjs';

/** Resolves with `{ message }`, or with `{ failure }` when the API gives an error. */
export async function askModel(messages) {
  const body = {
    model: flagValue('--model') ?? 'scripted',
    messages,
    tools: toolNames.map((name) => ({ name })),
    argv: process.argv.slice(2),
    cwd: process.cwd(),
    pid: process.pid,
  };
  const response = await new Promise((resolve, reject) => {
    const url = `${process.env.ANTHROPIC_BASE_URL}/v1/messages`;
    request(url, { method: 'POST', agent: false }, resolve).on('error', reject).end(JSON.stringify(body));
  });
  const answer = await text(response);
  if (response.statusCode === 200) return { message: messageFrom(answer) };
  const resetsAt = Number(response.headers['anthropic-ratelimit-unified-reset']);
  return { failure: { status: response.statusCode, text: JSON.parse(answer).error.message, resetsAt } };
}

function messageFrom(stream) {
  const events = stream.match(/(?<=^data: )[^\n]*/gm).map((line) => JSON.parse(line));
  const { message } = events[0];
  for (const { type, index, content_block, delta, usage } of events) {
    if (type === 'content_block_start') message.content.push(content_block);
    if (type === 'message_delta') Object.assign(message.usage, usage);
    if (type !== 'content_block_delta') continue;
    const block = message.content[index];
    if (block.type === 'tool_use') block.input = JSON.parse(delta.partial_json);
    else block[block.type] = delta[block.type];
  }
  return message;
}
