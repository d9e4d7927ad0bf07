"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.visibleCharacters = void 0;
exports.visibleText = visibleText;
exports.openBoxesIn = openBoxesIn;
const markdown_js_1 = require("../base/markdown.js");
const text_js_1 = require("../base/text.js");
const SHOWN = ['paragraph_open', 'heading_open', 'table_open', 'html_block', 'fence', 'code_block', 'hr'];
const LINK_DEFINITION = /^ {0,3}(\[[^\]]+\]): *(https?:\S+)/;
function visibleText(markdown) {
    const source = (0, exports.visibleCharacters)(markdown ?? '');
    const lines = source.split('\n');
    const pieces = [];
    let next = 0;
    for (const block of (0, markdown_js_1.blocksOf)(source).filter(({ type }) => SHOWN.includes(type))) {
        const [first, end] = block.map;
        const text = lines.slice(first, end).join('\n');
        pieces.push(first > next ? '\n' : '', (0, markdown_js_1.withoutComments)(text, block), '\n');
        next = end;
        if (block.type === 'html_block' && text.lastIndexOf('<!--') > text.lastIndexOf('-->'))
            break;
    }
    const shown = pieces.join('');
    const links = lines.flatMap((line) => {
        const [, label = '', address] = LINK_DEFINITION.exec(line) ?? [];
        return address && shown.includes(label) && !shown.includes(line) ? `${label}: ${address}` : [];
    });
    return [shown, ...links].join('\n').trim();
}
const visibleCharacters = (text) => (0, text_js_1.inert)(text.replace(/\r\n?/g, '\n')).replace(/[\u{e0000}-\u{e007f}]/gu, '');
exports.visibleCharacters = visibleCharacters;
function openBoxesIn(markdown) {
    return (0, markdown_js_1.blocksOf)(markdown).flatMap(({ type, content }, index, blocks) => {
        const isItem = type === 'inline' && blocks[index - 2]?.type === 'list_item_open';
        return isItem && /^\[ \] +\S/.test(content) ? (0, text_js_1.collapse)(content.slice(3)) : [];
    });
}
