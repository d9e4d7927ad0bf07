// JUnit XML. Only the tags are read, since a report can be too large to parse whole and can lie amid other output.
import { addName, emptyReport, type Reader } from '../report.js';
import { isFileName } from './node.js';

const TAG = /<(\/?)(testsuites?|testcase|failure|error|skipped)(?=[\s/>])((?:"[^"<]*"|'[^'<]*'|[^<>"'])*)>/g;
const ENTITIES: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };

interface Case {
  name: string;
  isFile: boolean;
  outcome: 'passed' | 'failed' | 'skipped';
}

export function junitReader(folder: string): Reader {
  const report = emptyReport();
  let seen = false;
  let open: Case | undefined;

  function close(): void {
    if (!open) return;
    const { name, isFile, outcome } = open;
    if (!isFile) report[outcome]++;
    if (outcome === 'failed') addName(report.failures, name);
    if (outcome === 'passed') addName(isFile ? report.uncounted : report.passes, name);
    open = undefined;
  }

  return {
    read(line) {
      if (!line.includes('<')) return;
      for (const [, closing, tag = '', attributes = ''] of line.matchAll(TAG)) {
        if (tag.startsWith('testsuite')) seen = true;
        else if (tag === 'testcase') {
          close();
          if (!closing) open = caseOf(attributes, folder);
          if (attributes.endsWith('/')) close();
        } else if (open) open.outcome = tag === 'skipped' ? 'skipped' : 'failed';
      }
    },
    end: () => (seen ? report : undefined),
  };
}

function caseOf(attributes: string, folder: string): Case {
  const attribute = (key: string) => {
    const value = new RegExp(`\\s${key}=(["'])(.*?)\\1`).exec(attributes)?.[2] ?? '';
    return value.slice(0, 300).replace(/&(\w+);/g, (entity, name) => ENTITIES[name] ?? entity);
  };
  const [owner, name] = [attribute('classname'), attribute('name')];
  // node:test gives every test the class "test".
  const isOwned = owner !== '' && owner !== 'test';
  return {
    name: isOwned ? `${owner} > ${name}` : name,
    isFile: !isOwned && isFileName(name, folder),
    outcome: 'passed',
  };
}
