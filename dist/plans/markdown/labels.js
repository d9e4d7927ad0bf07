"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.hasParallelMark = void 0;
exports.labelOf = labelOf;
exports.namesOf = namesOf;
exports.needsIn = needsIn;
const wording_js_1 = require("./wording.js");
const TASK_WORDS = 'task|user story|story|tarea|tarefa|tâche|aufgabe|задача|任务|任務|タスク|태스크|작업';
const PHASE_WORDS = 'phase|step|milestone|stage|sprint|wave|fase|etapa|étape|schritt|этап|阶段|フェーズ';
const NUMBER = '[a-z]{0,4}-?\\d+[a-z]?(?:[.-]\\d+[a-z]?)*(?![a-z\\d])';
const TASK = new RegExp(`^(?:${TASK_WORDS}) ?#?(${NUMBER})`, 'iu');
const PHASE = new RegExp(`^(?:${PHASE_WORDS}) ?#?(${NUMBER})`, 'iu');
const CHINESE_DIGITS = '一二三四五六七八九十';
const CHINESE_PHASE = new RegExp(`(?<=^\\P{L}*)(?:[阶階]段([${CHINESE_DIGITS}]+)|第([${CHINESE_DIGITS}]+)[阶階]段)`, 'u');
const TASK_CODE = /^(?:T\d+|(?:T|US|TASK|STORY)-\d+|US\d{2,})[a-z]?(?:[.-]\d+)*(?![a-zA-Z\d])/;
const OTHER_CODE = /^[A-Z][A-Z\d]*(?:-[A-Z]+)*-\d+(?:\.\d+)*(?=[\]:]| [-–—] )/;
const OUTLINE_NUMBER = /^\d+(?:\.\d+)+(?=\.? )|^\d+(?=[.)] )/;
const PATTERNS = [
    ['task', TASK_CODE],
    ['task', TASK],
    ['phase', PHASE],
    ['code', OTHER_CODE],
    ['number', OUTLINE_NUMBER],
];
function labelOf(title) {
    const [chinese, after, before] = CHINESE_PHASE.exec(title) ?? [];
    if (chinese)
        return { kind: 'phase', id: String(CHINESE_DIGITS.indexOf(after ?? before ?? '') + 1), text: chinese };
    if (!/\d/.test(title))
        return undefined;
    const text = title.replace(/^[^\p{L}\p{N}]+/u, '').replaceAll('**', '');
    for (const [kind, pattern] of PATTERNS) {
        const match = pattern.exec(text);
        if (match)
            return { kind, id: match[1] ?? match[0], text: match[0] };
    }
    return undefined;
}
function namesOf(title) {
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
const hasParallelMark = (title) => /^(?:\S+ )?(?:\[\w+\] )*\[P\]/.test(title);
exports.hasParallelMark = hasParallelMark;
const KEYWORDS = '(needs|depends on|depends|dependencies|deps|blocked by)';
const IN_TITLE = new RegExp(`[(\\[]${KEYWORDS}(:?) ([^()\\]]+)[)\\]]`, 'gi');
const ON_A_LINE = new RegExp(`^[\\s*_]*${KEYWORDS}[*_]*(:)[*_]* (.+)`, 'gi');
const ID = /^(?:tasks? )?#?[a-z]{0,8}-?\d[\w.]*$/i;
const RANGE = /^(?:tasks? )?([a-z]*-?)(\d{1,4}) ?(?:[-–]|\.\.|to|through) ?\1?(\d{1,4})$/i;
function needsIn(title, lines) {
    if (lines.length === 0 && !/[([]/.test(title))
        return [];
    const statements = [...title.matchAll(IN_TITLE), ...lines.flatMap(({ text }) => [...text.matchAll(ON_A_LINE)])];
    return statements.flatMap(([, keyword = '', colon, list = '']) => {
        const isOwn = keyword.toLowerCase() === 'needs' && colon !== '';
        return namesIn(list).map((name) => {
            if (!isOwn)
                return { name: leadingName(name), ifUnknown: 'prose' };
            return ID.test(name) ? { name: leadingName(name), ifUnknown: 'mistake' } : { name, ifUnknown: 'unclear' };
        });
    });
}
function namesIn(list) {
    return list
        .replace(/\([^()]*\)|[*`]/g, '')
        .split(/[,;]|(?<=\d) (?:and|&|\+) /)
        .map((name) => name.trim().replace(/^and |[._]{1,3}$/g, ''))
        .filter((name) => name !== '-' && name !== '' && !(0, wording_js_1.isPlaceholder)(name))
        .flatMap((name) => rangeIn(name) ?? name);
}
function rangeIn(name) {
    const [, prefix, from = '', to] = RANGE.exec(name) ?? [];
    const length = Number(to) - Number(from) + 1;
    if (!(length > 1))
        return undefined;
    return Array.from({ length }, (_, step) => prefix + String(Number(from) + step).padStart(from.length, '0'));
}
function leadingName(name) {
    const label = labelOf(name.replace(/^tasks /i, 'task '));
    if (!label)
        return name;
    return label.kind === 'phase' ? label.text : label.id;
}
