import { addName, emptyReport, type Reader } from '../report.js';

/** Before Python 3.11 the brackets hold only the class. */
const fullName = (test: string, owner: string): string => (owner.endsWith(`.${test}`) ? owner : `${owner}.${test}`);

export function unittestReader(): Reader {
  const report = emptyReport();
  let [seen, ran, lastFailure] = [false, 0, ''];
  let run = { failed: 0, unloaded: 0 };

  function readFailure(test: string, owner: string): void {
    const isModule = owner.startsWith('unittest.loader.');
    const name = isModule ? test : fullName(test, owner);
    // Each failed subtest has a heading of its own.
    if (name === lastFailure) return;
    lastFailure = name;
    addName(report.failures, name);
    if (isModule) run.unloaded++;
    else if (!/^(?:setUp|tearDown)(?:Class|Module)$/.test(test)) run.failed++;
  }

  function readOutcome(line: string): void {
    const matches = [...line.matchAll(/(?:skipped|expected failures)=(\d+)/g)];
    const skipped = matches.reduce((sum, [, count]) => sum + Number(count), 0);
    report.passed += Math.max(ran - skipped - run.failed - run.unloaded, 0);
    report.failed += run.failed;
    report.skipped += skipped;
    [ran, run] = [0, { failed: 0, unloaded: 0 }];
  }

  return {
    read(line) {
      const failure = /^(?:FAIL|ERROR): ([\w.]+) \(([\w.]+)\)/.exec(line);
      if (failure) readFailure(failure[1] as string, failure[2] as string);
      const pass = /^(\w+) \(([\w.]+)\) \.\.\. ok$/.exec(line);
      if (pass) addName(report.passes, fullName(pass[1] as string, pass[2] as string));
      const total = /^Ran (\d+) tests? in [\d.]+s$/.exec(line)?.[1];
      if (total) [seen, ran] = [true, Number(total)];
      else if (ran > 0 && /^(?:OK|FAILED|NO TESTS RAN)(?: \(.*\))?$/.test(line)) readOutcome(line);
    },
    end: () => (seen ? report : undefined),
  };
}
