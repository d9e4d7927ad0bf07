// Options that make no sense beside a score.
import { isScored } from '../../loop/goal.js';
import type { Settings } from '../../loop/options.js';

export function scoreConflicts(settings: Settings): string[] {
  const { minimize, maximize, target, plan, until_moved, autofix, merge } = settings;
  if (!isScored(settings))
    return target === null ? [] : ['--target needs a score. Add --minimize CMD or --maximize CMD.'];
  const conflicts: string[] = [];
  if (minimize && maximize) {
    conflicts.push('A loop has one score. Keep --minimize or --maximize, and hold the other to a bound with --verify.');
  }
  if (plan || until_moved) {
    conflicts.push(
      `A score cannot go with ${plan ? 'a plan' : '--until-moved'}, since finished work that gained nothing would be set aside. Keep one.`,
    );
  }
  if (autofix !== 'none' || merge !== 'never') {
    conflicts.push(
      'A score cannot go with --autofix or --merge, since a fix for CI or a reviewer gains nothing and would be set aside. Use --deliver with --autofix none and --merge never.',
    );
  }
  return conflicts;
}
