"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.NOTHING = exports.Markup = void 0;
exports.html = html;
exports.section = section;
exports.listSection = listSection;
exports.paragraph = paragraph;
exports.markdown = markdown;
exports.plainText = plainText;
const text_js_1 = require("../../base/text.js");
class Markup {
    source;
    constructor(source) {
        this.source = source;
    }
}
exports.Markup = Markup;
exports.NOTHING = new Markup('');
function html(parts, ...values) {
    return new Markup(parts.reduce((source, part, index) => source + render(values[index - 1] ?? '') + part));
}
function section(heading, body) {
    const id = heading.toLowerCase().replaceAll(' ', '-');
    return html `<h2 id="${id}">${heading}</h2>${body}\n`;
}
function listSection(heading, items) {
    return items.length > 0 ? section(heading, html `<ul class="card">${items}</ul>`) : exports.NOTHING;
}
function paragraph(text, classes = '') {
    return text ? html `<p class="${classes}">${text}</p>` : exports.NOTHING;
}
function render(value) {
    if (value instanceof Markup)
        return value.source;
    if (Array.isArray(value))
        return value.map(render).join('');
    return (0, text_js_1.inert)(String(value)).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}
let parser;
function markdown(text) {
    parser ??= createParser();
    return html `<div class="said">${new Markup((0, text_js_1.inert)(parser.render((0, text_js_1.inert)(text))))}</div>`;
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
