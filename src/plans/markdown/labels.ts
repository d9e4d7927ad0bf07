// The ids that people put at the start of a heading or an item.

import type { Need } from '../format.js';
import { isPlaceholder } from './wording.js';

const TASK_WORDS = 'task|user story|story|tarea|tarefa|tâche|aufgabe|задача|任务|任務|タスク|태스크|작업';
const PHASE_WORDS = 'phase|step|milestone|stage|sprint|wave|fase|etapa|étape|schritt|этап|阶段|フェーズ';
const NUMBER = '[a-z]{0,4}-?\\d+[a-z]?(?:[.-]\\d+[a-z]?)*(?![a-z\\d])';
const TASK = new RegExp(`^(?:${TASK_WORDS}) ?#?(${NUMBER})`, 'iu');
const PHASE = new RegExp(`^(?:${PHASE_WORDS}) ?#?(${NUMBER})`, 'iu');
const CHINESE_DIGITS = '一二三四五六七八九十';
const CHINESE_PHASE = new RegExp(
  `(?<=^\\P{L}*)(?:[阶階]段([${CHINESE_DIGITS}]+)|第([${CHINESE_DIGITS}]+)[阶階]段)`,
  'u',
);
const TASK_CODE = /^(?:T\d+|(?:T|US|TASK|STORY)-\d+|US\d{2,})[a-z]?(?:[.-]\d+)*(?![a-zA-Z\d])/;
const OTHER_CODE = /^[A-Z][A-Z\d]*(?:-[A-Z]+)*-\d+(?:\.\d+)*(?=[\]:]| [-–—] )/;
const OUTLINE_NUMBER = /^\d+(?:\.\d+)+(?=\.? )|^\d+(?=[.)] )/;

/** The id that a title starts with. `kind` tells "Task 2" from "Phase 2", "JIRA-2:" and a bare "2.". */
export interface Label {
  kind: 'task' | 'phase' | 'code' | 'number';
  id: string;
  text: string;
}

const PATTERNS = [
  ['task', TASK_CODE],
  ['task', TASK],
  ['phase', PHASE],
  ['code', OTHER_CODE],
  ['number', OUTLINE_NUMBER],
] as const;

export function labelOf(title: string): Label | undefined {
  const [chinese, after, before] = CHINESE_PHASE.exec(title) ?? [];
  if (chinese) return { kind: 'phase', id: String(CHINESE_DIGITS.indexOf(after ?? before ?? '') + 1), text: chinese };
  if (!/\d/.test(title)) return undefined;
  const text = title.replace(/^[^\p{L}\p{N}]+/u, '').replaceAll('**', '');
  for (const [kind, pattern] of PATTERNS) {
    const match = pattern.exec(text);
    if (match) return { kind, id: match[1] ?? match[0], text: match[0] };
  }
  return undefined;
}

/** What a title may be called by elsewhere in the plan: its id, and the words after that. */
export function namesOf(title: string): string[] {
  const label = labelOf(title);
  const plain = title.replaceAll('**', '');
  const rest = label ? plain.slice(plain.indexOf(label.text) + label.text.length) : plain;
  const words = rest
    .replace(/\((?:needs|depends on)[^()]*\)/i, '')
    .replace(/^[\s:.)\]–—-]+/, '')
    .trim();
  const id = label?.kind === 'phase' ? label.text : label?.id;
  return [id, words].flatMap((name) => name?.toLowerCase() || []);
}

export const hasParallelMark = (title: string): boolean => /^(?:\S+ )?(?:\[\w+\] )*\[P\]/.test(title);

const KEYWORDS = '(needs|depends on|depends|dependencies|deps|blocked by)';
const IN_TITLE = new RegExp(`[(\\[]${KEYWORDS}(:?) ([^()\\]]+)[)\\]]`, 'gi');
const ON_A_LINE = new RegExp(`^[\\s*_]*${KEYWORDS}[*_]*(:)[*_]* (.+)`, 'gi');
const ID = /^(?:tasks? )?#?[a-z]{0,8}-?\d[\w.]*$/i;
const RANGE = /^(?:tasks? )?([a-z]*-?)(\d{1,4}) ?(?:[-–]|\.\.|to|through) ?\1?(\d{1,4})$/i;

/** Reads what a task needs: "(needs: 1, 2)" in its title, or a line "Needs: 1, 2" under it. */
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
