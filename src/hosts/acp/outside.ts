import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { OpenAgent } from '../host.js';

/** Opens an agent in an empty folder, where it finds no instructions, and tells it where the project is. */
export function openOutside(project: string, openIn: (folder: string) => OpenAgent): OpenAgent {
  const empty = mkdtempSync(join(tmpdir(), 'ralph-'));
  const agent = openIn(empty);
  const directions = `The project is not in your working directory. Read it by absolute paths under ${project}`;
  return {
    prompt: (prompt, listener) => agent.prompt({ ...prompt, text: `${prompt.text}\n\n${directions}` }, listener),
    async close() {
      await agent.close();
      rmSync(empty, { recursive: true, force: true });
    },
  };
}
