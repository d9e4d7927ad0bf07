// What would otherwise cost a conversation its night.
import { expect, test } from 'vitest';
import { ended, P, project, TAG } from '../support/project.mjs';

const options = ['Red', 'Blue'].map((label) => ({ label, description: label }));
const QUESTION = {
  tool: 'AskUserQuestion',
  input: { questions: [{ question: 'Which colour?', header: 'Colour', options, multiSelect: false }] },
};

test('in a loop a question goes back to the agent, and outside one it reaches the person', async () => {
  const box = await project({ script: [QUESTION, TAG, QUESTION, 'Thanks.'] });
  const chat = box.open({ permit: () => false });
  await chat.say(`/ralph-loop Paint it ${P}`);
  expect([box.told()[1], chat.asked]).toEqual([expect.stringMatching(/Decide for yourself.*<blocked>/), []]);
  expect(await box.status()).toMatchObject(ended('completed', 'promise', 1));
  await chat.say('Ask me something');
  expect(chat.asked).toMatchObject([{ tool_name: 'AskUserQuestion' }]);
});

test('a start in plan mode says so, and uses no iteration', async () => {
  const box = await project({ script: [TAG] });
  const shown = await box.type(`/ralph-loop Paint it ${P}`, { args: ['--permission-mode', 'plan'] });
  expect([shown, box.model.requests]).toEqual([expect.stringContaining('The host is in plan mode'), []]);
  await box.type('/ralph-resume');
  expect(await box.status()).toMatchObject(ended('completed', 'promise', 1));
});
