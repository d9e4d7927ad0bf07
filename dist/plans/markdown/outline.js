"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.lineageOf = void 0;
exports.outlineOf = outlineOf;
exports.linesOf = linesOf;
exports.replacing = replacing;
const errors_js_1 = require("../../base/errors.js");
const markdown_js_1 = require("../../base/markdown.js");
const text_js_1 = require("../../base/text.js");
const status_js_1 = require("../status.js");
const boxes_js_1 = require("./boxes.js");
const FRONT_MATTER = /^\s*---[ \t]*\n(?=[\w#"'-]+.*:|---)(?:.*\n)*?(?:---|\.\.\.)[ \t]*(?:\n|$)/;
function outlineOf(source) {
    const tokens = (0, markdown_js_1.blocksOf)(blankOut(normalised(source)));
    let section = { text: '', line: 0, level: 0, groups: [], prose: [], tables: [] };
    const sections = [section];
    const promises = [];
    const around = [];
    for (const [index, token] of tokens.entries()) {
        const line = token.map?.[0] ?? 0;
        if (token.type === 'list_item_close' && token.level + 2 === around.at(-1)?.level)
            around.pop();
        if (token.type === 'table_open')
            section.tables.push([]);
        if (token.type === 'tr_open')
            section.tables.at(-1)?.push({ cells: [], line });
        if (token.type === 'fence')
            refuseUnclosedFence(token);
        if (token.type !== 'inline' && token.type !== 'html_block')
            continue;
        const content = (0, markdown_js_1.withoutComments)(token.content, token);
        const [outer, opener] = [tokens[index - 2], tokens[index - 1]];
        if (token.type === 'html_block')
            refuseSwallowedBoxes(content, line);
        if (outer?.type !== 'blockquote_open')
            promises.push(...promisesIn(content));
        const box = outer?.type === 'list_item_open' ? (0, boxes_js_1.boxOf)(content, line, around.at(-1)?.box) : undefined;
        if (opener?.type === 'heading_open' && around.length === 0) {
            section = sectionAfter(section, opener, content);
            sections.push(section);
        }
        else if (opener?.type === 'th_open' || opener?.type === 'td_open') {
            section.tables.at(-1)?.at(-1)?.cells.push((0, text_js_1.collapse)(content));
        }
        else if (box) {
            if (around.length === 0)
                section.groups.push([]);
            section.groups.at(-1)?.push(box);
            around.push({ box, level: token.level });
        }
        else {
            if (outer?.type === 'list_item_open')
                (0, boxes_js_1.refuseUnknownBox)(content, line, section.text);
            const prose = around.at(-1)?.box.prose ?? section.prose;
            for (const [offset, text] of content.split('\n').entries())
                prose.push({ text, line: line + offset });
        }
    }
    return { sections, promises };
}
const lineageOf = (section) => (section ? [section, ...(0, exports.lineageOf)(section.parent)] : []);
exports.lineageOf = lineageOf;
function sectionAfter(previous, heading, content) {
    const [level, line] = [Number(heading.tag.slice(1)), heading.map?.[0] ?? 0];
    const own = (0, boxes_js_1.boxOf)(content, line);
    const parent = (0, exports.lineageOf)(previous).find((section) => section.level < level);
    return {
        text: own?.text ?? (0, text_js_1.collapse)(content),
        line,
        level,
        parent,
        groups: own ? [[own]] : [],
        prose: [],
        tables: [],
    };
}
const normalised = (source) => (0, text_js_1.inert)(source.replace(/\r\n?/g, '\n'))
    .replace(/[\u00a0\u202f\u3000]/g, ' ')
    .replace(/[\u200b\ufeff]/g, '');
const blankOut = (text) => text
    .replace(FRONT_MATTER, (matter) => /^- \[.\]/m.test(matter) && !/^[\w-]+:\s*$/m.test(matter) ? matter : matter.replace(/.+/g, ''))
    .replace(/^ {0,3}<\/?(?:details|summary|div|br|p|a|img|hr|section)\b.*>[ \t]*$/gim, (line) => line.includes('-->') ? line : '');
function refuseSwallowedBoxes(html, firstLine) {
    if (/^\s*<(?:pre|script|style)/i.test(html))
        return;
    const at = html.split('\n').findIndex((line) => /^\s*[-*+] \[[ xX]\]/.test(line));
    if (at >= 0)
        throw new errors_js_1.Refusal(`line ${firstLine + at + 1}: this box is part of the HTML above it. Put a blank line before it.`);
}
function refuseUnclosedFence({ content, map, markup }) {
    const [first, end] = map ?? [0, 0];
    const lines = content.replace(/\n$/, '').split('\n');
    const hasClosingLine = end - first > lines.length + 1;
    const holdsAnother = lines.some((line) => line.trimStart().startsWith(markup));
    if ((!hasClosingLine || holdsAnother) && /^\s*(?:[-*+]|\d+[.)]) \[ \]/m.test(content))
        throw new errors_js_1.Refusal(`line ${first + 1}: this code fence is never closed, so it hides the boxes after it. Close it.`);
}
function promisesIn(content) {
    if (!content.includes('<promise>'))
        return [];
    return content
        .split('\n')
        .flatMap((line) => /^\s*<promise>(.*)<\/promise>\s*$/.exec(line)?.slice(1).map(text_js_1.collapse) ?? []);
}
function linesOf(source) {
    let lines;
    return (line) => {
        lines ??= [...source.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)];
        return { text: lines[line]?.[1] ?? '', offset: lines[line]?.index ?? 0 };
    };
}
function replacing(stretch, offset, text) {
    const status = (0, status_js_1.withoutRemark)(stretch);
    const start = offset + (status.trim() ? status.search(/\S/) : Math.min(1, status.length));
    return { start, end: start + status.trim().length, text };
}
