// The wire format between Codex and its model.
import { usageOf } from './usage.mjs';

export const responsesApi = {
  path: '/responses',

  /** `text` is the whole conversation; `latest` is what came after the model last spoke. */
  read({ input, tools = [] }) {
    const spoke = input.findLastIndex(({ role, type }) => role === 'assistant' || type === 'function_call');
    const [text, latest] = [textOf(input), textOf(input.slice(spoke + 1))];
    return { kind: kindOf(text, latest), text, latest, tools: tools.map(({ name, type }) => name ?? type) };
  },

  *events(blocks, id) {
    yield { type: 'response.created', response: { id: `resp_${id}` } };
    for (const [index, block] of blocks.entries()) {
      yield { type: 'response.output_item.done', item: toWire(block, `${id}_${index}`) };
    }
    const { input, output } = usageOf(blocks);
    const usage = { input_tokens: input, output_tokens: output, total_tokens: input + output };
    const response = { id: `resp_${id}`, usage };
    if (blocks.some((block) => block.cutOff)) {
      yield {
        type: 'response.incomplete',
        response: { ...response, incomplete_details: { reason: 'max_output_tokens' } },
      };
    } else yield { type: 'response.completed', response };
  },
};

function kindOf(text, latest) {
  if (latest.includes('CONTEXT CHECKPOINT COMPACTION')) return 'compaction';
  return text.includes('You are reviewing finished work') ? 'review' : 'agent';
}

function toWire(block, id) {
  if (block.shell) return toWire({ tool: 'exec_command', input: { cmd: block.shell, login: false } }, id);
  if (block.verdict) return toWire({ text: JSON.stringify(block.verdict) }, id);
  if (block.ralph) return { ...toWire({ tool: block.ralph, input: block.input }, id), namespace: 'mcp__ralph' };
  if (block.tool) {
    return {
      type: 'function_call',
      call_id: `call_${id}`,
      name: block.tool,
      arguments: JSON.stringify(block.input ?? {}),
    };
  }
  return { type: 'message', id: `msg_${id}`, role: 'assistant', content: [{ type: 'output_text', text: block.text }] };
}

function textOf(content) {
  if (typeof content === 'string') return content;
  return (content ?? []).map((part) => part.text ?? textOf(part.content ?? part.output)).join('\n');
}
