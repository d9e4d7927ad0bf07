// The wire format between Gemini CLI and its model.
import { callOf, kindOfRequest } from './agent-tools.mjs';
import { usageOf } from './usage.mjs';

export const geminiApi = {
  path: ':streamGenerateContent',

  read({ contents, tools = [] }) {
    const latest = textOf(contents.slice(contents.findLastIndex(({ role }) => role === 'model') + 1));
    const text = textOf(contents);
    const names = tools.flatMap((tool) => tool.functionDeclarations ?? []).map(({ name }) => name);
    return { kind: kindOfRequest(names, text), text, latest, tools: names };
  },

  *events(blocks, _id, { tools }) {
    const parts = blocks.map((block) => {
      const functionCall = callOf(block, tools);
      return functionCall ? { functionCall } : { text: block.text ?? JSON.stringify(block.verdict) };
    });
    const { input, output } = usageOf(blocks);
    yield {
      candidates: [{ index: 0, content: { role: 'model', parts }, finishReason: 'STOP' }],
      usageMetadata: { promptTokenCount: input, candidatesTokenCount: output, totalTokenCount: input + output },
    };
  },
};

function textOf(contents) {
  const parts = contents.flatMap((content) => content.parts);
  return parts.map((part) => part.text ?? JSON.stringify(part.functionResponse?.response ?? '')).join('\n');
}
