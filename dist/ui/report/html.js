"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.Markup = void 0;
exports.html = html;
const text_js_1 = require("../../base/text.js");
class Markup {
    source;
    constructor(source) {
        this.source = source;
    }
}
exports.Markup = Markup;
function html(parts, ...values) {
    return new Markup(parts.reduce((source, part, index) => source + render(values[index - 1]) + part));
}
function render(value) {
    if (value instanceof Markup)
        return value.source;
    if (Array.isArray(value))
        return value.map(render).join('');
    return value || value === 0 ? (0, text_js_1.inert)(String(value)).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`) : '';
}
