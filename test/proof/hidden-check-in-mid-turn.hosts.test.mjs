import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ended, project } from '../support/project.mjs';

test.each(['$ralph-loop More --hidden-check "node sesame.js"', '$ralph-resume --hidden-check node sesame.js'])(
  'a refused command is kept from the model while a loop runs: %s',
  async (typed) => {
    const box = await project();
    async function type(prompt) {
      const event = { hook_event_name: 'UserPromptSubmit', session_id: 's', turn_id: 't', cwd: box.folder, prompt };
      const hook = box.spawn(process.execPath, [join(box.plugin, 'dist/bin/hook.js'), 'codex'], {
        input: JSON.stringify(event),
      });
      return JSON.parse((await hook.done).stdout);
    }
    await type('$ralph-loop Fix add');
    expect((await type('$ralph-status')).decision).toBeUndefined();

    expect(await type(typed)).toEqual({ decision: 'block', reason: expect.stringContaining('Type $ralph-resume') });
    expect(await box.status()).toMatchObject(ended('paused', 'user'));
    expect((await type('$ralph-resume')).hookSpecificOutput.additionalContext).toContain('Fix add');
  },
);
