"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.markdown = markdown;
exports.plainText = plainText;
const text_js_1 = require("../../base/text.js");
const html_js_1 = require("./html.js");
let parser;
function markdown(text) {
    parser ??= createParser();
    return (0, html_js_1.html) `<div class="said">${new html_js_1.Markup((0, text_js_1.inert)(parser.render((0, text_js_1.inert)(text))))}</div>`;
}
function plainText(text) {
    parser ??= createParser();
    const blocks = parser.parse(text, {}).flatMap(({ children }) => (children ? [children] : []));
    const lines = blocks.map((pieces) => pieces.map(({ type, content }) => (type.endsWith('break') ? '\n' : content)));
    return lines.map((pieces) => pieces.join('')).join('\n') || text;
}
function createParser() {
    const Parser = require('markdown-it');
    const created = new Parser({ html: false, breaks: true }).disable(['image', 'reference']);
    created.validateLink = (url) => /^https?:\/\//i.test(url);
    created.renderer.rules.heading_open = () => '<p><b>';
    created.renderer.rules.heading_close = () => '</b></p>';
    return created;
}
