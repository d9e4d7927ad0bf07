// Reads what a task needs: "(needs: 1, 2)" in its title, or a line "Needs: 1, 2" under it.
import type { Need } from '../format.js';
import { labelOf } from './labels.js';
import { isPlaceholder } from './wording.js';

const KEYWORDS = '(needs|depends on|depends|dependencies|deps|blocked by)';
const IN_TITLE = new RegExp(`[(\\[]${KEYWORDS}(:?) ([^()\\]]+)[)\\]]`, 'gi');
const ON_A_LINE = new RegExp(`^[\\s*_]*${KEYWORDS}[*_]*(:)[*_]* (.+)`, 'gi');
const ID = /^(?:tasks? )?#?[a-z]{0,8}-?\d[\w.]*$/i;
const RANGE = /^(?:tasks? )?([a-z]*-?)(\d{1,4}) ?(?:[-–]|\.\.|to|through) ?\1?(\d{1,4})$/i;

export function needsIn(title: string, lines: { text: string }[]): Need[] {
  if (lines.length === 0 && !/[([]/.test(title)) return [];
  const statements = [...title.matchAll(IN_TITLE), ...lines.flatMap(({ text }) => [...text.matchAll(ON_A_LINE)])];
  return statements.flatMap(([, keyword = '', colon, list = '']) => {
    // "Needs:" is Ralph's own way to say it. The others are also written about packages, people and other plans.
    const isOwn = keyword.toLowerCase() === 'needs' && colon !== '';
    return namesIn(list).map((name): Need => {
      if (!isOwn) return { name: leadingName(name), ifUnknown: 'prose' };
      return ID.test(name) ? { name: leadingName(name), ifUnknown: 'mistake' } : { name, ifUnknown: 'unclear' };
    });
  });
}

function namesIn(list: string): string[] {
  return list
    .replace(/\([^()]*\)|[*`]/g, '')
    .split(/[,;]|(?<=\d) (?:and|&|\+) /)
    .map((name) => name.trim().replace(/^and |[._]{1,3}$/g, ''))
    .filter((name) => name !== '-' && name !== '' && !isPlaceholder(name))
    .flatMap((name) => rangeIn(name) ?? name);
}

function rangeIn(name: string): string[] | undefined {
  const [, prefix, from = '', to] = RANGE.exec(name) ?? [];
  const length = Number(to) - Number(from) + 1;
  if (!(length > 1)) return undefined;
  return Array.from({ length }, (_, step) => prefix + String(Number(from) + step).padStart(from.length, '0'));
}

/** "Task 2 must be merged" names task 2. "Phase 2" names only a task that is called so. */
function leadingName(name: string): string {
  const label = labelOf(name.replace(/^tasks /i, 'task '));
  if (!label) return name;
  return label.kind === 'phase' ? label.text : label.id;
}
