// Finds new functions that do nothing but say that they are not implemented.

import { isSource } from '../../checks/test-files.js';
import type { Edit, Finding } from '../finding.js';
import { anyOf, codeLinesOf, findingAt, type Line, writtenIn } from './lines.js';

const NOT_IMPLEMENTED = anyOf(
  /\b(?:todo|unimplemented)!\(|\braise NotImplementedError\b|\bthrow new NotImplemented\w*\(|\bTODO\(/,
  /\b(?:throw|raise|panic)\b.*["'`][^"'`]*(?:[Nn]ot (?:yet )?implemented|[Uu]nimplemented|TODO)/,
);
const HEADER =
  /\b(?:def|function\*?|fn|func|fun) +(?:\([^()]*\) )?(\w+)|(\w+) ?(?:= (?:async )?)?\([^()]*\)[^=(){]*(?:=>|\{)/;
const BRANCH = /^(?:\} )?(?:if|elif|else|case|default|switch|match|catch|except|for|while)\b|^_ =>/;
/** A method that subclasses must write rightly has no body. */
const ABSTRACT = /abstract|subclass|overrid|support|^class \w*(?:Base|Interface)|^class .*\((?:ABC|Protocol)/i;

export function newStubs(edits: Edit[]): Finding[] {
  const written = new Set(writtenIn(edits, isSource).filter(({ text }) => NOT_IMPLEMENTED.test(text)));
  if (written.size === 0) return [];
  const all = edits.flatMap(({ after }) => codeLinesOf(after));

  return [...written].flatMap((line) => {
    const above = all.filter(({ file, number }) => file === line.file && number < line.number);
    const opener = HEADER.test(line.text) && !/^(?:throw|raise)/.test(line.text) ? line : enclosing(above, line);
    const name = opener && !BRANCH.test(opener.text) && !BRANCH.test(line.text) && nameIn(opener);
    if (!opener || !name) return [];

    const context = [line, above[above.indexOf(opener) - 1], enclosing(above, opener)];
    const isAbstract = context.some((each) => each && ABSTRACT.test(each.text));
    const isOverridden = opener.indent > 0 && all.filter((other) => nameIn(other) === name).length > 1;
    if (isAbstract || isOverridden) return [];
    return { ...findingAt(line, 'stub', `${name} is not implemented`), key: `stub ${line.file} ${name}` };
  });
}

const enclosing = (above: Line[], line: Line): Line | undefined =>
  above.findLast(({ indent, number }) => indent < line.indent && number < line.number);

const nameIn = ({ text }: Line): string | undefined => HEADER.exec(text)?.slice(1).find(Boolean);
