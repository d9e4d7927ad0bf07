// Runs the sample's loop on the real Claude Code, and prints what happens.
import { paint } from '../dist/ui/words.js';
import { typeOnce } from '../test/support/claude.mjs';
import { sandbox } from '../test/support/sandbox.mjs';
import { COMMAND, files, script } from './sample.mjs';

console.log('This runs the real Claude Code, with real edits and real test runs, in a temporary project.');
console.log('The model is scripted, so no account is needed and nothing leaves this machine.\n');

const box = await sandbox({ files, name: 'cart' });
box.model.script = script(box.path('cart.js'));

function onEvent({ type, subtype, content, message }) {
  if (subtype === 'informational') console.log(paint('cyan', content.replace(/^\w+ says: /gm, '')));
  for (const { text, name, input } of type === 'assistant' ? message.content : []) {
    console.log(
      text
        ? `  agent: ${text.replaceAll('\n', ' ')}`
        : paint('dim', `  ${name} cart.js${input.new_string ? `: ${input.new_string}` : ''}`),
    );
  }
}

try {
  console.log(paint('bold', `> ${COMMAND}`));
  await typeOnce(box, COMMAND, { onEvent });
  console.log(`\n${paint('bold', '$ ralph log')}\n${(await box.ralph('log')).stdout}`);
  process.exitCode = (await box.status())?.status === 'completed' ? 0 : 1;
} finally {
  box.close();
}
