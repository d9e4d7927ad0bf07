// The wire format of chat completions, which Copilot CLI, OpenCode and Qwen Code speak to their model.
import { callOf, kindOfRequest } from './agent-tools.mjs';
import { usageOf } from './usage.mjs';

export const chatApi = {
  path: '/chat/completions',

  read({ messages, tools = [] }) {
    const spoken = messages.filter(({ role }) => role !== 'system');
    const latest = textOf(spoken.slice(spoken.findLastIndex(({ role }) => role === 'assistant') + 1));
    const text = textOf(spoken);
    const names = tools.map((tool) => (tool.function ?? tool.custom).name);
    return { kind: kindOfRequest(names, text), text, latest, tools: names };
  },

  *events(blocks, id, { body, tools }) {
    const chunk = (fields) => ({ id: `chat_${id}`, object: 'chat.completion.chunk', model: body.model, ...fields });
    const delta = (fields, finish_reason = null) => chunk({ choices: [{ index: 0, delta: fields, finish_reason }] });
    let calls = 0;
    for (const block of blocks) {
      const call = callOf(block, tools);
      if (call) {
        const wire = { name: call.name, arguments: JSON.stringify(call.args) };
        const tool_calls = [{ index: calls, id: `call_${id}_${calls++}`, type: 'function', function: wire }];
        yield delta({ role: 'assistant', tool_calls });
      } else yield delta({ role: 'assistant', content: block.text ?? JSON.stringify(block.verdict) });
    }
    yield delta({}, calls > 0 ? 'tool_calls' : 'stop');
    const { input, output } = usageOf(blocks);
    yield chunk({
      choices: [],
      usage: { prompt_tokens: input, completion_tokens: output, total_tokens: input + output },
    });
  },
};

function textOf(content) {
  if (typeof content === 'string') return content;
  return (content ?? []).map((part) => part.text ?? textOf(part.content)).join('\n');
}
