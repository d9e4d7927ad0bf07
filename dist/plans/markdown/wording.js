"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.isPlaceholder = exports.isLegend = exports.isLastCheck = exports.isPartOfTask = exports.saysOptional = exports.isOptionalHeading = exports.isQueue = void 0;
exports.labelOf = labelOf;
exports.priorityIn = priorityIn;
const status_js_1 = require("../status.js");
const TASK_WORDS = 'task|user story|story|tarea|tarefa|tâche|aufgabe|задача|任务|任務|タスク|태스크|작업';
const PHASE_WORDS = 'phase|step|milestone|stage|sprint|wave|fase|etapa|étape|schritt|этап|阶段|フェーズ';
const NUMBER = '[a-z]{0,4}-?\\d+[a-z]?(?:[.-]\\d+[a-z]?)*(?![a-z\\d])';
const TASK = new RegExp(`^(?:${TASK_WORDS}) ?#?(${NUMBER})`, 'iu');
const PHASE = new RegExp(`^(?:${PHASE_WORDS}) ?#?(${NUMBER})`, 'iu');
const TASK_CODE = /^(?:T\d+|(?:T|US|TASK|STORY)-\d+|US\d{2,})[a-z]?(?:[.-]\d+)*(?![a-zA-Z\d])/;
const OTHER_CODE = /^[A-Z][A-Z\d]*(?:-[A-Z]+)*-\d+(?:\.\d+)*(?=[\]:]| [-–—] )/;
const OUTLINE_NUMBER = /^\d+(?:\.\d+)+(?=\.? )|^\d+(?=[.)] )/;
function labelOf(title) {
    const text = title.replace(/^[^\p{L}\p{N}]+/u, '').replaceAll('**', '');
    const patterns = [
        ['task', TASK_CODE],
        ['task', TASK],
        ['phase', PHASE],
        ['code', OTHER_CODE],
        ['number', OUTLINE_NUMBER],
    ];
    for (const [kind, pattern] of patterns) {
        const match = pattern.exec(text);
        if (match)
            return { kind, id: match[1] ?? match[0], text: match[0] };
    }
    return undefined;
}
const QUEUE = /^(?:(?:implementation|remaining|open|pending|current|active|completed|finished|blocked|next|other) (?:tasks|items)|check ?list|tasks?|task list|to[- ]?dos?|backlog|queue|items|plan)$/i;
const BUCKET = /^(?:(?:recently )?completed?|done|finished|blocked|in[- ]progress|doing|pending|remaining|now|next|next up|up next|bugs|known (?:bugs|issues)|(?:must|should)[- ]haves?)$/i;
const PRIORITY = /^(?:(critical|urgent|highest|high|medium|normal|low|lowest)[- ]priority|priority:? ?(p?\d+|high|medium|low)|(p\d))(?![\p{L}\d]|\.\d)/iu;
const NOT_REQUIRED = "optional|deferred|postponed|cancell?ed|skipped|dropped|out[- ]of[- ]scope|nice[- ]to[- ]haves?|won['’]?t (?:do|fix)|stretch(?: goals?)?";
const OPTIONAL_HEADING = new RegExp(`^(?:(?:${NOT_REQUIRED}|future|later|someday|icebox|non[- ]goals)` +
    '(?: (?:tasks|items|work|ideas|extras|features|enhancements|improvements|considerations))?(?: ?[/&] ?| and |$))+$', 'i');
const OPTIONAL_NOTE = new RegExp(`^[^\\p{L}]*(?:(?:T\\d+|\\[\\w+\\])[^\\p{L}]+)*(?:(?:${NOT_REQUIRED})\\**:|[([](?:${NOT_REQUIRED})[)\\]])|` +
    `[([](?:${NOT_REQUIRED})(?:(?::|,| [-–—]| to| until) [^()]*)?[)\\]][^\\p{L}\\d]*$|` +
    ` [-–—] \\**(?:${NOT_REQUIRED})\\**$`, 'iu');
const PART_OF_TASK = /^\W*(?:definition of done|dod|done when|acceptance(?: criteria)?|steps|sub-?tasks|checklist|verification)\W*$/i;
const LAST_CHECK = /^(?:(?:overall |global )?(?:(?:success|acceptance|completion|exit|done) (?:criteria|metrics|checklist)|definition of done|done when|(?:verification|validation)(?: checklist| steps)?)|final (?:checks?|checklist|verification|validation|review)(?: \w+)?)$/i;
const coreOf = (heading) => heading.replace(/\([^()]*\)/g, '').replace(/^[^\p{L}]+|(?<![^\p{L}\d])[^\p{L}\d]+$/gu, '');
const isQueue = (heading) => [QUEUE, BUCKET, PRIORITY, OPTIONAL_HEADING].some((pattern) => pattern.test(coreOf(heading)));
exports.isQueue = isQueue;
function priorityIn(heading) {
    const word = PRIORITY.exec(coreOf(heading))?.slice(1).find(Boolean);
    return word ? (0, status_js_1.rankOf)(word) : undefined;
}
const isOptionalHeading = (heading) => OPTIONAL_HEADING.test(coreOf(heading)) || ((0, exports.saysOptional)(heading) && !/only if/i.test(heading));
exports.isOptionalHeading = isOptionalHeading;
const saysOptional = (text) => /^(?:[\d.]+ |T\d+ )?~~[^~]+~~(?:$| *[-–—(:])/.test(text) || OPTIONAL_NOTE.test(text);
exports.saysOptional = saysOptional;
const isPartOfTask = (heading) => PART_OF_TASK.test(heading) && !/[^\p{Script=Latin}\P{L}]/u.test(heading);
exports.isPartOfTask = isPartOfTask;
const isLastCheck = (heading) => LAST_CHECK.test(coreOf(heading));
exports.isLastCheck = isLastCheck;
const isLegend = (heading) => /^(?:status |task )?legend$|^status key$/i.test(coreOf(heading));
exports.isLegend = isLegend;
const isPlaceholder = (text) => /^[\s(_*]*(?:none|nothing|n\/a|no (?:blockers|tasks|items))(?: (?:yet|currently|so far|at present|at this time|identified))?[\s.)_*]*$/i.test(text);
exports.isPlaceholder = isPlaceholder;
