// The ids that people put at the start of a heading or an item.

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
