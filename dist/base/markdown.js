"use strict";
var __importDefault = (this && this.__importDefault) || function (mod) {
    return (mod && mod.__esModule) ? mod : { "default": mod };
};
Object.defineProperty(exports, "__esModule", { value: true });
exports.blocksOf = void 0;
exports.withoutComments = withoutComments;
const markdown_it_1 = __importDefault(require("markdown-it"));
const parser = new markdown_it_1.default({ html: true, maxNesting: 200 }).disable(['inline', 'text_join']);
const blocksOf = (markdown) => parser.parse(markdown, {});
exports.blocksOf = blocksOf;
const COMMENT = /<!--.*?(?:-->|$)/gs;
const ESCAPE_CODE_OR_COMMENT = /(\\.|(?<!`)(`+)(?!`).*?(?<!`)\2(?!`))|<!--.*?(?:-->|$)/gs;
function withoutComments(text, { type }) {
    if (!text.includes('<!--') || type === 'fence' || type === 'code_block')
        return text;
    return type === 'html_block' ? text.replace(COMMENT, '') : text.replace(ESCAPE_CODE_OR_COMMENT, '$1');
}
