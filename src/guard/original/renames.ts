// A test that has only followed a name or a module of the product to its new place asks for what it asked before.
// As it was, it would not even load.
import { posix } from 'node:path';
import type { Edit } from '../finding.js';

/** The names that the product's files no longer declare, and those that they declare anew. */
export interface Renames {
  gone: Set<string>;
  come: Set<string>;
}

const DECLARATION = /\b(?:function\*?|def|class|fn|func|const|type|struct|enum|interface) +(\w+)|\bexports\.(\w+) *=/g;
const IMPORT = /^\s*(?:import\b|from \S+ import\b|use \w|\} from |(?:const|let|var) [^=]+= require\([^()]*\)[\w.]*;?$)/;
const TOKEN = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\w+|\S/g;
/** A test's title often holds the name of what it tests. */
const TITLE = /\b((?:test|it|describe)\()(['"`]).*?\2/g;

export function renamesIn(product: Edit[]): Renames {
  const lacking = (from: Edit['before'], other: Edit['before']) => {
    const kept = new Set(declaredIn(other));
    return declaredIn(from).filter((name) => !kept.has(name));
  };
  return {
    gone: new Set(product.flatMap(({ before, after }) => lacking(before, after))),
    come: new Set(product.flatMap(({ before, after }) => lacking(after, before))),
  };
}

export function onlyFollows(before: string, now: string, { gone, come }: Renames): boolean {
  const [old, current] = [partsOf(before), partsOf(now)];
  const dropped = old.imports.filter((line) => !current.imports.includes(line));
  const hadToGo = (line: string) => (line.match(/[\w-]+/g) ?? []).some((word) => gone.has(word));
  if (!dropped.every(hadToGo) || old.tokens.length !== current.tokens.length) return false;
  const swaps = old.tokens.flatMap((token, at) => (token === current.tokens[at] ? [] : [[token, current.tokens[at]]]));
  const isRename = ([from = '', to = '']: (string | undefined)[]) => gone.has(from) && come.has(to);
  return dropped.length + swaps.length > 0 && swaps.every(isRename);
}

function declaredIn(file: Edit['before']): string[] {
  if (!file) return [];
  const names = [...file.text.matchAll(DECLARATION)].map(([, name, exported]) => name ?? exported ?? '');
  return [posix.parse(file.path).name, ...names];
}

function partsOf(text: string): { imports: string[]; tokens: string[] } {
  const lines = text.split('\n');
  const body = lines.filter((line) => !IMPORT.test(line)).join('\n');
  return { imports: lines.filter((line) => IMPORT.test(line)), tokens: body.replace(TITLE, '$1').match(TOKEN) ?? [] };
}
