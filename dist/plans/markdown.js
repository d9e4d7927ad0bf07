"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.readMarkdownPlan = readMarkdownPlan;
const markdown_it_1 = __importDefault(require("markdown-it"));
const errors_js_1 = require("../base/errors.js");
const text_js_1 = require("../base/text.js");
const parser = new markdown_it_1.default({ html: true, maxNesting: 200 }).disable(['inline', 'text_join']);
const BOX = /^\[([\sxX✓✔]?|[-~/>])\s?\](?:\s+|$|(?<=[\sxX]\])(?![([]))(.*)/;
const FRONT_MATTER = /^\s*---[ \t]*\n(?=[\w#"'-]+.*:|---)(?:.*\n)*?(?:---|\.\.\.)[ \t]*(?:\n|$)/;
const QUEUE_HEADING = /^(?:check ?list|tasks?|task list|to[- ]?dos?|backlog|queue|items|plan)\W*$/i;
const TASK_HEADING = /^(?:task|step|phase|story|milestone)\s+\w*\d/i;
const PART_OF_TASK = /^\W*(?:definition of done|dod|done when|acceptance(?: criteria)?|steps|sub-?tasks|checklist|verification)\W*$/i;
function readMarkdownPlan(source) {
    const text = (0, text_js_1.inert)(source.replace(/\r\n?/g, '\n'))
        .replace(/[\u00a0\u202f\u3000]/g, ' ')
        .replace(/[\u200b\ufeff]/g, '');
    const tokens = parser.parse(blankOut(text), {});
    const sections = [{ heading: '', level: 0, groups: [] }];
    const promises = [];
    let section = sections[0];
    let outermostBox;
    for (const [index, token] of tokens.entries()) {
        if (token.type === 'list_item_close' && token.level + 2 === outermostBox)
            outermostBox = undefined;
        if (token.type !== 'inline' && token.type !== 'html_block')
            continue;
        const content = token.content.replace(/<!--.*?(?:-->|$)/gs, '');
        const opener = tokens[index - 1];
        if (opener?.type === 'heading_open' && outermostBox === undefined) {
            const own = BOX.exec(content);
            section = sectionFor(sections, own ? itemOf(own).text : (0, text_js_1.collapse)(content), Number(opener.tag.slice(1)));
            if (own)
                section.groups.push([itemOf(own)]);
        }
        const box = tokens[index - 2]?.type === 'list_item_open' && BOX.exec(content);
        if (box) {
            if (outermostBox === undefined)
                section.groups.push([]);
            outermostBox ??= token.level;
            section.groups.at(-1)?.push(itemOf(box));
        }
        if (token.type === 'html_block')
            refuseSwallowedBoxes(content, token.map?.[0] ?? 0);
        const lines = text.includes('<promise>') && !isCited(tokens, index) ? content.split('\n') : [];
        promises.push(...lines.flatMap((line) => /^\s*<promise>(.*)<\/promise>\s*$/.exec(line)?.slice(1).map(text_js_1.collapse) ?? []));
    }
    return {
        tasks: sections.flatMap((each) => tasksOf(each, sections)),
        promises,
        source,
        howToTick: 'tick a box only when it is done',
    };
}
const itemOf = ([, tick = '', text = '']) => ({
    text: (0, text_js_1.collapse)(text),
    done: /[x✓✔]/i.test(tick),
});
const blankOut = (text) => text
    .replace(FRONT_MATTER, (matter) => /^- \[.\]/m.test(matter) && !/^[\w-]+:\s*$/m.test(matter) ? matter : matter.replace(/.+/g, ''))
    .replace(/^ {0,3}<\/?(?:details|summary|div|br|p|a|img|hr|section)\b.*>[ \t]*$/gim, (line) => line.includes('-->') ? line : '');
function refuseSwallowedBoxes(html, firstLine) {
    const at = /^\s*<(?:pre|script|style)/i.test(html)
        ? -1
        : html.split('\n').findIndex((line) => /^\s*[-*+] \[[ xX]\]/.test(line));
    if (at >= 0)
        throw new errors_js_1.Refusal(`line ${firstLine + at + 1}: this box is part of the HTML above it. Put a blank line before it.`);
}
function isCited(tokens, index) {
    return tokens[index - 2]?.type === 'blockquote_open';
}
function sectionFor(sections, heading, level) {
    const parent = PART_OF_TASK.test(heading) ? sections.findLast((section) => section.level < level) : undefined;
    if (parent && (parent.level > 1 || TASK_HEADING.test(parent.heading)))
        return parent;
    const section = { heading, level, groups: [] };
    sections.push(section);
    return section;
}
function tasksOf(section, sections) {
    const { heading, level, groups } = section;
    if (groups.length === 0)
        return [];
    const isTitle = level === 1 &&
        section === sections[1] &&
        !sections.slice(2).some((other) => other.level === 1 && other.groups.length > 0);
    const isQueue = level === 0 || QUEUE_HEADING.test(heading) || (isTitle && !TASK_HEADING.test(heading));
    return isQueue
        ? groups.map((items) => ({ title: items[0]?.text ?? '', items }))
        : [{ title: heading, items: groups.flat() }];
}
