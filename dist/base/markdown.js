"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.blocksOf = void 0;
exports.withoutComments = withoutComments;
const markdown_it_1 = __importDefault(require("markdown-it"));
const parser = new markdown_it_1.default({ html: true, maxNesting: 200 }).disable(['inline', 'text_join']);
const inlineParser = new markdown_it_1.default({ html: true });
const blocksOf = (markdown) => parser.parse(markdown, {});
exports.blocksOf = blocksOf;
const COMMENT = /<!--.*?(?:-->|$)|<[?!][^>]*>/gs;
const COMMENT_START = /<[?!]/;
function withoutComments(text, { type }) {
    if (!COMMENT_START.test(text) || type === 'fence' || type === 'code_block')
        return text;
    if (type === 'html_block' || type === 'table_open')
        return text.replace(COMMENT, '');
    const source = text.replace(/-{3,}>/g, '-->');
    const pieces = inlineParser.parseInline(source, {})[0]?.children ?? [];
    const hidden = pieces.filter(({ type, content }) => type === 'html_inline' && COMMENT_START.test(content));
    return hidden.reduce((shown, { content }) => shown.replaceAll(content, ''), source);
}
