"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.isPlaceholder = exports.isLegend = exports.isCommentary = exports.isLastCheck = exports.isPartOfTask = exports.saysOptional = exports.isOptionalHeading = exports.isQueue = void 0;
exports.priorityIn = priorityIn;
const status_js_1 = require("../status.js");
const oneOf = (...phrases) => new RegExp(`^(?:${phrases.join('|')})$`, 'i');
const QUEUE = oneOf('check ?list|tasks?|task list|to[- ]?dos?|backlog|queue|items|plan|phases|milestones', '(?:implementation|remaining|open|pending|current|active|completed|finished|blocked|next|other) (?:tasks|items)', '(?:recently )?completed?|done|finished|blocked|in[- ]progress|doing|pending|remaining', 'now|next|next up|up next|bugs|known (?:bugs|issues)|(?:must|should)[- ]haves?');
const PRIORITY = /^(?:([a-z]+)[- ]priority|priority:? ?(p?\d+|[a-z]+)|(p\d))(?![\p{L}\d]|[.-]\d)/iu;
const PART_OF_TASK = oneOf('definition of done|dod|done when|acceptance(?: criteria)?|steps|sub-?tasks|checklist|verification');
const LAST_CHECK = oneOf('(?:overall |global )?(?:success|acceptance|completion|exit|done) (?:criteria|metrics)(?: checklist| (?:by|per) \\w+)?', '(?:overall |global )?(?:definition of done|done when|completion checklist)', '(?:verification|validation)(?: checklist| steps)?', '(?:test(?:ing)?|qa|review|release|pre-?merge) checklist|before (?:merg(?:e|ing)|releas(?:e|ing)|shipping)', 'final (?:checks?|checklist|verification|validation|review)(?: \\w+)?');
const COMMENTARY = oneOf('(?:\\w+ )?(?:notes|log|evidence|learnings|history)|dependenc.*');
const LEGEND = oneOf('(?:task )?(?:status )?legend|status key');
const PLACEHOLDER = oneOf('[ (_*]*(?:none|nothing|n/a|no (?:blockers|tasks|items))' +
    '(?: (?:yet|currently|so far|at present|at this time|identified))?[ .)_*]*(?: [-–—] .*)?');
const NOT_REQUIRED = '(?:optional|deferred|postponed|cancell?ed|skipped|dropped|out[- ]of[- ]scope|nice[- ]to[- ]haves?|' +
    "won['’]?t (?:do|fix)|stretch(?: goals?)?)";
const OPTIONAL_HEADING = oneOf(`(?:(?:${NOT_REQUIRED}|future|later|someday|icebox|non[- ]goals)` +
    '(?: (?:tasks|items|work|ideas|extras|features|enhancements|improvements|considerations))?(?: ?[/&] ?| and |$))+');
const LEAD = '^[^\\p{L}]*(?:(?:T\\d+|task [\\d.]*\\d|phase \\d+|\\[[a-z]\\w*\\])[^\\p{L}\\d]{1,6}){0,4}';
const OPTIONAL_NOTES = [
    `${LEAD}${NOT_REQUIRED}\\**:`,
    `${LEAD}[([]${NOT_REQUIRED}[)\\]]`,
    `[([](?:P\\d - )?${NOT_REQUIRED}(?:(?::|,| [-–—]| to| until) [^()]{0,200})?[)\\]][^\\p{L}\\d]*$`,
    ` [-–—] \\**${NOT_REQUIRED}\\**$`,
    '^(?:[\\d.]+ |T\\d+ )?~~[^~]+~~(?:$| *[-–—(:])',
].map((pattern) => new RegExp(pattern, 'iu'));
const isQueue = (heading) => QUEUE.test(coreOf(heading)) || OPTIONAL_HEADING.test(coreOf(heading)) || priorityIn(heading) !== undefined;
exports.isQueue = isQueue;
function priorityIn(heading) {
    const word = PRIORITY.exec(coreOf(heading))?.slice(1).find(Boolean);
    if (!word)
        return undefined;
    return /^low/i.test(word) ? Number.MAX_VALUE : (0, status_js_1.rankOf)(word);
}
const isOptionalHeading = (heading) => OPTIONAL_HEADING.test(coreOf(heading).replace(/^phase [\d.]+\P{L}*/iu, '')) ||
    ((0, exports.saysOptional)(heading) && !/only if/i.test(heading));
exports.isOptionalHeading = isOptionalHeading;
const saysOptional = (text) => /[:([~–—-]/.test(text) && OPTIONAL_NOTES.some((note) => note.test(text));
exports.saysOptional = saysOptional;
const isPartOfTask = (heading) => PART_OF_TASK.test(trimmed(heading));
exports.isPartOfTask = isPartOfTask;
const isLastCheck = (heading) => LAST_CHECK.test(coreOf(heading));
exports.isLastCheck = isLastCheck;
const isCommentary = (heading) => COMMENTARY.test(coreOf(heading));
exports.isCommentary = isCommentary;
const isLegend = (heading) => LEGEND.test(coreOf(heading));
exports.isLegend = isLegend;
const isPlaceholder = (text) => PLACEHOLDER.test(text);
exports.isPlaceholder = isPlaceholder;
const coreOf = (heading) => trimmed(heading.replace(/^[^\p{L}]+|\([^()]*\)/gu, ''));
const trimmed = (text) => /[\p{L}\d](?:.*[\p{L}\d])?/u.exec(text)?.[0] ?? '';
