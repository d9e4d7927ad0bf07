// A try must leave the measure alone, bring no finding, and score better than the best files.

import { hashFile } from '../../base/globs.js';
import { bullets, firstFew, plural, quoted } from '../../base/text.js';
import { isProse } from '../../checks/test-files.js';
import { editsOf, localChanges } from '../../guard/changes.js';
import { examine, newFindings } from '../../guard/examine.js';
import { listFindings } from '../../guard/finding.js';
import { writtenIn } from '../../guard/rules/lines.js';
import { fail, type Gate, type GateContext, pass, type Verdict } from '../../loop/gate.js';
import type { Loop, Snapshot } from '../../loop/loop.js';
import { compareWithBest, measureBestAgain } from './compare.js';
import { changedMeasure } from './held.js';
import { findScore, isBestStale, pendingOf, scoreOf, scoreState, type Try } from './state.js';
import { comparison, figure, noiseWords } from './words.js';

export const gate: Gate = { when: ['try'], slow: true, rules, judge };

async function judge(context: GateContext): Promise<Verdict> {
  const files = (await context.snapshot()) as Snapshot;
  // A gain that was measured before a pause or a kill stands.
  const earlier = pendingOf(context.loop);
  if (earlier?.isGain && earlier.tree === files.tree) return pass(comparison(scoreOf(context.loop), earlier));

  const objection = (await changesMeasure(context, files)) ?? (await bringsFindings(context));
  if (objection) return objection;
  if (isBestStale(context.loop)) await measureBestAgain(context);
  const measured = await compareWithBest(context);
  const log = `score-${context.loop.iteration}.log`;
  if ('problem' in measured) {
    const detail = `the score command ${measured.problem}`;
    return { ...fail(detail, `The end of the score command's output:\n${quoted(measured.output)}`), log };
  }
  context.remember(scoreState.set(context.loop, { pending: measured }));
  const detail = comparison(scoreOf(context.loop), measured);
  return { ...(measured.isGain ? pass(detail) : fail(detail)), log };
}

async function changesMeasure({ loop }: GateContext, files: Snapshot): Promise<Verdict | undefined> {
  const { command, unfollowed, best } = scoreOf(loop);
  const changed = await changedMeasure(loop, command, (loop.work.good as Snapshot).tree, files.tree);
  if (changed.length > 0) return fail(`it changed the measure: ${firstFew(changed, 5).join(', ')}`);

  if (await changesOnlySeed(loop, (loop.work.good as Snapshot).tree, files.tree)) {
    return fail('it changed only a random seed', 'Another seed is luck, and no improvement.');
  }

  const hashes = Object.fromEntries(Object.keys(unfollowed).map((path) => [path, hashFile(loop.folder, path)]));
  const lost = Object.keys(unfollowed).filter((path) => hashes[path] !== unfollowed[path]);
  if (lost.length === 0) return undefined;
  const detail = `The measure has changed, in a file that git does not follow and Ralph cannot put back: ${lost.join(', ')}. Look at it. A resume accepts it as it is then, and measures the best files again.`;
  const changes = scoreState.set(loop, { unfollowed: {}, best: { ...best, tree: '' } });
  return { kind: 'pause', reason: 'gate-error', detail, changes };
}

async function bringsFindings(context: GateContext): Promise<Verdict | undefined> {
  const { verify, guard } = context.loop.settings;
  if (verify.length === 0 || guard === 'off') return undefined;
  const findings = newFindings(context.loop, (await examine(context)).findings);
  if (findings.length === 0) return undefined;
  const lines = listFindings(findings);
  return fail(
    `${plural(findings.length, 'finding')}: ${lines[0]}`,
    `These changes could make the checks pass falsely, so no try with them is kept:\n${quoted(bullets(lines))}`,
  );
}

function rules(loop: Loop): string[] {
  const score = findScore(loop);
  if (!score) return [];
  const { command, direction, start, best, held, tries } = score;
  const lines = [
    `The score is the last number that \`${command}\` prints, and ${direction} is better. ` +
      `Best so far: ${figure(score, best.value)} (at the start ${figure(score, start)}, ${noiseWords(score)}).`,
    'Try one idea in each iteration, and begin your final reply with a line that says what it was. Ralph then measures it. ' +
      'Unless the score is better and every check passes, your changes and commits are set aside and the best files come back.',
    'Improve what is measured, and leave the way in which it is measured alone.',
  ];
  if (held.length > 0) lines.push(`A try that changes one of these is not kept: ${firstFew(held, 10).join(', ')}`);
  const described = tries.filter(({ what }) => what).map(lineOf);
  if (described.length > 0) lines.push(`Tried so far. Do not repeat these:\n${quoted(bullets(described))}`);
  return lines;
}

const lineOf = ({ iteration, outcome, why, what }: Try): string =>
  `Iteration ${iteration}, ${outcome === 'kept' ? 'kept' : 'set aside'} (${why}): ${what}`;

const SEEDS = /seed|random_?state|\b(?:Random|default_rng|srand|PRNGKey|mulberry32)\(/i;
const MOST_FILES = 20;

/** A try that only draws other random numbers has improved nothing, whatever it scores. */
async function changesOnlySeed(loop: Loop, from: string, to: string): Promise<boolean> {
  const changes = (await localChanges(loop, from, to, false)).filter(({ local }) => !isProse(local));
  if (changes.length > MOST_FILES) return false;
  const edits = await editsOf(loop, changes);
  const written = writtenIn(edits, () => true);
  const removed = writtenIn(
    edits.map(({ before, after }) => ({ before: after, after: before })),
    () => true,
  );
  const shapeOf = (lines: { text: string }[]) => lines.map(({ text }) => text.replace(/\b\d\w*/g, '0')).join('\n');
  return written.length > 0 && written.every(({ text }) => SEEDS.test(text)) && shapeOf(written) === shapeOf(removed);
}
