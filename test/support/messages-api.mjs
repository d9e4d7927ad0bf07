// The wire format between Claude Code and its model.
import { usageOf } from './usage.mjs';

export const messagesApi = {
  path: '/v1/messages',

  /** `text` is the whole conversation; `latest` is what came after the model last spoke. */
  read({ messages, tools = [] }) {
    const latest = textOf(messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1));
    const text = textOf(messages);
    return { kind: kindOf(tools, text, latest), text, latest, tools: tools.map(({ name }) => name) };
  },

  *events(blocks, id, { body }) {
    const { input, output } = usageOf(blocks);
    const usage = { input_tokens: input, output_tokens: 0 };
    const isLate = blocks.some((block) => block.lateUsage);
    const message = {
      id: `msg_${id}`,
      type: 'message',
      role: 'assistant',
      model: body.model,
      content: [],
      usage: isLate ? { input_tokens: 0, output_tokens: 0 } : usage,
    };
    yield { type: 'message_start', message };
    const wire = blocks.map((block, index) => toWire(block, `toolu_${id}_${index}`));
    for (const [index, [opening, delta]] of wire.entries()) {
      yield { type: 'content_block_start', index, content_block: opening };
      yield { type: 'content_block_delta', index, delta };
      yield { type: 'content_block_stop', index };
    }
    const finished = wire.some(([{ type }]) => type === 'tool_use') ? 'tool_use' : 'end_turn';
    const stop_reason = blocks.some((block) => block.cutOff) ? 'max_tokens' : finished;
    yield { type: 'message_delta', delta: { stop_reason }, usage: { ...(isLate && usage), output_tokens: output } };
    yield { type: 'message_stop' };
  },
};

function kindOf(tools, text, latest) {
  if (/create a detailed summary of/i.test(latest)) return 'compaction';
  if (tools.length === 0) return 'side';
  return text.includes('You are reviewing finished work') ? 'review' : 'agent';
}

function toWire(block, id) {
  if (block.shell) return toWire({ tool: 'Bash', input: { command: block.shell } }, id);
  if (block.verdict) return toWire({ tool: 'StructuredOutput', input: block.verdict }, id);
  if (block.ralph) return toWire({ tool: `mcp__plugin_ralph-wiggum_ralph__${block.ralph}`, input: block.input }, id);
  if (block.tool) {
    const delta = { type: 'input_json_delta', partial_json: JSON.stringify(block.input ?? {}) };
    return [{ type: 'tool_use', id, name: block.tool, input: {} }, delta];
  }
  const type = block.thinking ? 'thinking' : 'text';
  return [
    { type, [type]: '' },
    { type: `${type}_delta`, [type]: block[type] },
  ];
}

function textOf(content) {
  if (typeof content === 'string') return content;
  return (content ?? []).map((part) => part.text ?? textOf(part.content)).join('\n');
}
