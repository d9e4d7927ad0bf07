// Turns a block of a script into a call of the tool that an ACP agent has for it.

/** `read` and `write` are absolute paths. An agent is known by its tools, since a reviewer may be offered none that write. */
export function callOf({ shell, read, write, content, tool, input }, offered) {
  if (tool) return { name: tool, args: input ?? {} };
  const isGeminiOrQwen = offered.includes('read_file');
  const isCopilot = offered.includes('view');
  if (shell) {
    const name = isGeminiOrQwen ? 'run_shell_command' : 'bash';
    return { name, args: { command: shell, description: 'A scripted command' } };
  }
  if (read) {
    if (isGeminiOrQwen) return { name: 'read_file', args: { file_path: read } };
    return isCopilot ? { name: 'view', args: { path: read } } : { name: 'read', args: { filePath: read } };
  }
  if (!write) return undefined;
  if (isGeminiOrQwen) return { name: 'write_file', args: { file_path: write, content } };
  if (isCopilot) return { name: 'create', args: { path: write, file_text: content } };
  return { name: 'write', args: { filePath: write, content } };
}

export function kindOfRequest(tools, text) {
  if (tools.length === 0) return 'side';
  return text.includes('You are reviewing finished work') ? 'review' : 'agent';
}
