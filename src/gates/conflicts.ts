// A worker's result must be free of conflicts, and hold nothing that cannot land.
import { bullets, firstFew } from '../base/text.js';
import { filesWithMarkers } from '../git/conflict-markers.js';
import { manifestOf } from '../git/manifest.js';
import { readable, uncommittedIn } from '../git/run.js';
import { shadowOf } from '../git/shadow.js';
import { type Gate, type GateContext, pass, retry, type Verdict } from '../loop/gate.js';
import type { Loop } from '../loop/loop.js';

export const gate: Gate = { when: ['task', 'claim'], judge };

async function judge(context: GateContext): Promise<Verdict> {
  const { loop, start } = context;
  const files = await context.snapshot();
  if (!files || !start || !loop.worker) throw new Error('the files could not be compared with what has landed');
  const marked = (await filesWithMarkers(shadowOf(loop), { from: start.tree, to: files.tree })).map(readable);
  const dropped = loop.worker.conflicts;
  if (marked.length + dropped.length === 0) return judgeOmissions(loop, files.tree);

  const lines = ['Not done: your work conflicts with work that has landed meanwhile. Your files now hold both.'];
  if (marked.length > 0)
    lines.push(`Resolve the conflict markers in these, so that both sides still work:\n${bullets(marked, 30)}`);
  if (dropped.length > 0) {
    lines.push(`These could not be merged, and are as they have landed. Redo your change:\n${bullets(dropped, 30)}`);
  }
  const detail = `a conflict in ${firstFew([...marked, ...dropped], 3).join(', ')}`;
  return { ...retry(detail, lines.join('\n')), changes: { worker: { conflicts: [] } } };
}

/** The checks would pass with files that no commit gets, and that go when the worktree does. */
async function judgeOmissions(loop: Loop, tree: string): Promise<Verdict> {
  const shadow = shadowOf(loop);
  const omitted = manifestOf(shadow, tree).leftOut.filter(([, why]) => why === 'large' || why === 'repository');
  if (omitted.length === 0) return pass();
  const bare = (path: string) => readable(path).replace(/\/$/, '');
  const uncommitted = new Set((await uncommittedIn(shadow.cwd)).map(bare));
  const paths = omitted.map(([path]) => bare(path)).filter((path) => uncommitted.has(path));
  if (paths.length === 0) return pass();
  return retry(
    `too large to land, or a repository of its own: ${firstFew(paths, 3).join(', ')}`,
    `Not done: Ralph cannot land a new file over 10 MB, or changes in a nested repository:\n${bullets(paths, 30)}\n` +
      'Remove or ignore what the work does not need. If it needs them, report being blocked: the task must run without --parallel.',
  );
}
