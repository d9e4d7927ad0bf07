// A project whose score is the number in size.txt, and a scripted agent that tries one value in each iteration.
import { project } from './project.mjs';

export const SCORE = 'node size.js';
/** The check fails while a file named `broken` exists. */
export const CHECK = 'test ! -e broken';

const SCRIPT = "console.log('size:', require('fs').readFileSync('size.txt', 'utf8').trim());\n";

/** A try is a value for size.txt, files to write, or a function of the box that returns the reply. */
export async function scored(tries, { files, ...options } = {}) {
  const box = await project({ fakeHost: true, files: { 'size.js': SCRIPT, 'size.txt': '100', ...files }, ...options });
  const left = [...tries];
  box.model.script = () => {
    const next = left.shift() ?? {};
    if (typeof next === 'function') return next(box);
    const edits = typeof next === 'object' ? next : { 'size.txt': String(next) };
    return box.edits(edits, `Tried ${edits['size.txt'] ?? 'nothing'}.`)();
  };
  box.arguments = ['run', 'Shrink it', '--name', 'n', '--minimize', SCORE, '--verify', CHECK];
  box.run = (...args) => box.ralph(...box.arguments, ...args);
  box.outcomes = async () => (await box.status()).score.tries.map(({ outcome }) => outcome);
  return box;
}
