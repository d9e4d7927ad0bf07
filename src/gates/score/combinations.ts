// Options that make no sense beside a score.
import { Refusal } from '../../base/errors.js';
import { isScored } from '../../loop/goal.js';
import type { Settings } from '../../loop/options.js';

export function checkScoreSettings(settings: Settings): void {
  const { minimize, maximize, target, plan, until_moved, autofix, merge } = settings;
  if (!isScored(settings)) {
    if (target !== null) throw new Refusal('--target needs a score. Add --minimize CMD or --maximize CMD.');
    return;
  }
  if (minimize && maximize) {
    throw new Refusal(
      'A loop has one score. Keep --minimize or --maximize, and hold the other to a bound with --verify.',
    );
  }
  if (plan || until_moved) {
    throw new Refusal(
      `A score cannot go with ${plan ? 'a plan' : '--until-moved'}, since work that gained nothing would be set aside however done it was. Keep one.`,
    );
  }
  if (autofix !== 'none' || merge !== 'never') {
    throw new Refusal(
      'A score cannot go with --autofix or --merge, since a fix for CI or a reviewer gains nothing and would be set aside. Use --deliver with --autofix none and --merge never.',
    );
  }
}
