"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.NOTHING = exports.Markup = void 0;
exports.html = html;
exports.section = section;
exports.listSection = listSection;
exports.paragraph = paragraph;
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
