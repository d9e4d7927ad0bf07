// What the suite that runs on all six hosts starts from.
import { ACP_AGENTS, addAgent } from './acp-agents.mjs';
import { LINUX } from './isolated.mjs';
import { project } from './project.mjs';

/** Only Linux can isolate the ACP agents. */
export const HOSTS = ['claude', 'codex', ...(LINUX ? ACP_AGENTS : [])];

export const SLOW = { timeout: 240_000 };

export async function projectOn(host, options) {
  const box = await project(options);
  if (ACP_AGENTS.includes(host)) await addAgent(box, host);
  /** The flags that `box.edits` needs. An ACP agent may run no command that is not listed. */
  box.allowingEdits = ACP_AGENTS.includes(host) ? ['--allow', 'cat *'] : [];
  /** A reply that writes a file with the host's own tool. */
  box.writing = (file, content) => {
    if (host === 'claude') return { tool: 'Write', input: { file_path: box.path(file), content } };
    return host === 'codex' ? { shell: `printf ${content} > ${file}` } : { write: box.path(file), content };
  };
  box.reading = (file) => {
    if (host === 'claude') return { tool: 'Read', input: { file_path: box.path(file) } };
    return host === 'codex' ? { shell: `cat ${file}` } : { read: box.path(file) };
  };
  return box;
}
