import { worksInCopy } from '../../checks/baseline.js';
import { inCopy } from '../../checks/copy.js';
import { outcomesOf } from '../../checks/outcomes.js';
import { runAt } from '../../checks/results.js';
import { type Site, siteOf } from '../../checks/site.js';
import type { GateContext } from '../../loop/gate.js';

/** A hidden check runs in a copy where it can, since a test runner leaves caches and reports that name the tests. */
export async function passes(context: GateContext, run: string, log: string): Promise<boolean> {
  const { loop } = context;
  const files = await context.snapshot();
  if (files) {
    const runThere = async (site: Site) => ({
      ...(await runAt(context, { run }, site, log)),
      isWhole: site.leftOut?.length === 0,
    });
    const { passed, isWhole } = await inCopy(loop, files, runThere, { isSecret: true });
    if (passed || (isWhole && (await copiesWork(context)))) return passed;
  }
  return (await runAt(context, { run }, siteOf(loop), log)).passed;
}

async function copiesWork(context: GateContext): Promise<boolean> {
  for (const { check, result } of await outcomesOf(context)) {
    if (!(await worksInCopy(context, check, result))) return false;
  }
  return true;
}
