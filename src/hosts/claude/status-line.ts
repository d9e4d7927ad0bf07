import { text } from 'node:stream/consumers';

/** What Claude Code sends to a status line command. Run by hand, there may be nothing. */
export async function readStatusInput(): Promise<{ folder?: string; session?: string }> {
  if (process.stdin.isTTY) return {};
  const timer = setTimeout(() => process.stdin.destroy(), 500);
  try {
    const { session_id, workspace, cwd } = JSON.parse(await text(process.stdin));
    return { folder: workspace?.project_dir ?? workspace?.current_dir ?? cwd, session: session_id };
  } catch {
    return {};
  } finally {
    clearTimeout(timer);
  }
}
