// A worker's result must be free of conflicts.
import { bullets, firstFew } from '../base/text.js';
import { filesWithMarkers } from '../git/merge-trees.js';
import { readable } from '../git/run.js';
import { shadowOf } from '../git/shadow.js';
import { fail, type Gate, type GateContext, pass, type Verdict } from '../loop/gate.js';

export const gate: Gate = { when: ['task', 'claim'], judge };

async function judge(context: GateContext): Promise<Verdict> {
  const { loop, start } = context;
  const files = await context.snapshot();
  if (!files || !start || !loop.worker) throw new Error('the files could not be compared with what has landed');
  const marked = (await filesWithMarkers(shadowOf(loop), { from: start.tree, to: files.tree })).map(readable);
  const dropped = loop.worker.conflicts;
  if (marked.length + dropped.length === 0) return pass();

  const lines = ['Not done: your work conflicts with work that has landed meanwhile. Your files now hold both.'];
  if (marked.length > 0)
    lines.push(`Resolve the conflict markers in these, so that both sides still work:\n${bullets(marked, 30)}`);
  if (dropped.length > 0) {
    lines.push(`These could not be merged, and are as they have landed. Redo your change:\n${bullets(dropped, 30)}`);
  }
  const detail = `a conflict in ${firstFew([...marked, ...dropped], 3).join(', ')}`;
  return { ...fail(detail, lines.join('\n')), changes: { worker: { conflicts: [] } } };
}
