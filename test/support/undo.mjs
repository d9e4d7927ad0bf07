// Loops whose iterations a test plays by hand, for tests of checkpoints and rewinds.
import { readdirSync } from 'node:fs';
import { expect } from 'vitest';
import { project } from './project.mjs';

/** A running loop named `night`. `before` readies the project first. */
export async function nightLoop({ flags = '', before, ...options } = {}) {
  const box = await project(options);
  before?.(box);
  box.started = JSON.stringify(await box.command('ralph-loop', `Build it --name night --max-iterations 0 ${flags}`));
  box.id = (await box.status()).id;
  /** Ends an iteration that made these changes, and returns what the person is shown. */
  box.iterate = async (files = {}, reply = 'Going on.') => {
    box.edits(files)();
    return (await box.stop(reply)).systemMessage;
  };
  box.rewind = async (name) => {
    const result = await box.ralph('rewind', 'night', String(name));
    expect(result).toMatchObject({ code: 0 });
    return result.stdout;
  };
  box.refs = () => readdirSync(box.path(`.git/ralph/loops/${box.id}/git/checkpoints`));
  return box;
}
