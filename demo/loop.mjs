// Runs the sample's plan on the real Claude Code, and shows what is there in the morning.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { paint } from '../dist/ui/colour.js';
import { sandbox } from '../test/support/sandbox.mjs';
import { ARGUMENTS, files, script } from './sample.mjs';

console.log('This runs the real Claude Code, with real edits, test runs and commits, in a temporary project.');
console.log('The model is scripted, so no account is needed and nothing leaves this machine.');
console.log('Of the three tasks, one breaks the tests at first, and one has no test that shows it.');

const box = await sandbox({ files, name: 'cart' });
box.model.script = script(box);

try {
  announce(['ralph', ...ARGUMENTS]);
  await runRalph();
  announce(['git', 'log', '--oneline']);
  console.log(box.git('log', '--oneline'));

  announce(['node', '--test']);
  const tests = await box.spawn(process.execPath, ['--test', '--test-reporter=tap'], { input: '' }).done;
  console.log(tests.stdout.match(/^# (pass|fail) \d+$/gm).join('\n'));

  const results = (await box.status()).tasks.map(({ proof }) => proof).join();
  const isHeadGreen = tests.code === 0 && box.git('status', '--porcelain') === '';
  process.exitCode = isHeadGreen && results === 'checked,checked,unbroken' ? 0 : 1;
} finally {
  box.close();
}

function announce(words) {
  const command = words.map((word) => (word.includes(' ') ? `"${word}"` : word)).join(' ');
  console.log(`\n${paint('bold', `$ ${command}`)}`);
}

/** On this very terminal, so that it looks as it does for a user. */
function runRalph() {
  const { TERM, NO_COLOR } = process.env;
  const options = { cwd: box.folder, env: { ...box.env, TERM, NO_COLOR }, stdio: ['ignore', 'inherit', 'inherit'] };
  return once(spawn(process.execPath, [join(box.plugin, 'dist/bin/ralph.js'), ...ARGUMENTS], options), 'exit');
}
