// The Test Anything Protocol, as node:test, tape, node-tap and bats print it.
import { addName, emptyReport, type Reader } from '../report.js';
import { isFileName } from './node.js';

interface Point {
  ok: boolean;
  name: string;
  skipped: boolean;
  /** It only sums up the tests inside it. */
  isGroup: boolean;
  isFile: boolean;
}

export function tapReader(folder: string): Reader {
  const report = emptyReport();
  let [seen, lastDepth] = [false, 0];
  // The lines after a test can still say that it is a suite.
  let pending: Point | undefined;

  function count({ ok, name, skipped, isGroup, isFile }: Point): void {
    if (isGroup) return;
    if (skipped) report.skipped++;
    else if (isFile) addName(ok ? report.uncounted : report.failures, name);
    else {
      report[ok ? 'passed' : 'failed']++;
      addName(ok ? report.passes : report.failures, name);
    }
  }

  return {
    read(line) {
      seen ||= /^(?:TAP version \d+|1\.\.\d+(?: #.*)?)$/.test(line);
      if (pending && /^ +type: 'suite'$/.test(line)) pending.isGroup = true;
      const [, indent, not, text = ''] = /^( *)(not )?ok(?: \d+(?: -)?| -)(?: (.*))?$/.exec(line) ?? [];
      if (indent === undefined) return;
      if (pending) count(pending);
      const name = text.replace(/(?:^| )# (?:skip|todo|time=).*/i, '').replace(/\\([#\\])/g, '$1');
      const skipped = /(?:^| )# (?:skip|todo)/i.test(text);
      const isFile = !indent && isFileName(name, folder);
      pending = { ok: !not, name, skipped, isGroup: lastDepth > indent.length, isFile };
      lastDepth = indent.length;
    },
    end() {
      if (pending) count(pending);
      return seen ? report : undefined;
    },
  };
}
