"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.clockTime = exports.dollars = exports.mentioningNobody = exports.inertJson = exports.inert = exports.bullets = exports.oneLine = exports.clip = exports.collapse = exports.plural = void 0;
exports.firstFew = firstFew;
exports.quoted = quoted;
exports.usefulEnd = usefulEnd;
exports.clipMiddle = clipMiddle;
exports.span = span;
exports.amount = amount;
const secrets_js_1 = require("./secrets.js");
const plural = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;
exports.plural = plural;
const collapse = (text) => text.trim().replace(/\s+/g, ' ');
exports.collapse = collapse;
const clip = (text, length) => text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
exports.clip = clip;
const oneLine = (text, length = 100) => (0, exports.clip)((0, exports.collapse)((0, secrets_js_1.mask)(text)), length);
exports.oneLine = oneLine;
function firstFew(items, most) {
    return items.length <= most ? items : [...items.slice(0, most), `and ${items.length - most} more`];
}
const bullets = (items, most = items.length) => firstFew(items, most)
    .map((item) => `- ${item}`)
    .join('\n');
exports.bullets = bullets;
function quoted(text) {
    const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return `${fence}text\n${text}\n${fence}`;
}
const ESCAPE_SEQUENCE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\([A-Z])/g;
const CONTROL = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;
const inert = (text) => (0, secrets_js_1.mask)(text.replace(ESCAPE_SEQUENCE, '').replace(CONTROL, ''));
exports.inert = inert;
function usefulEnd(output, room = 4000) {
    const lines = output.split(/\r*\n/).map((line) => line.slice(line.trimEnd().lastIndexOf('\r') + 1));
    const bytes = Buffer.from((0, exports.inert)(lines.join('\n')).trim());
    if (bytes.length <= room)
        return bytes.toString();
    return bytes
        .subarray(-room)
        .toString()
        .replace(/^(?:.{0,400}\n|\ufffd+)/, '');
}
const inertJson = (value, indent) => JSON.stringify(value, secrets_js_1.masking, indent).replace(CONTROL, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
exports.inertJson = inertJson;
const mentioningNobody = (text) => (0, exports.inert)(text).replaceAll('@', '@\u200b').replaceAll('<', '‹').replaceAll('>', '›');
exports.mentioningNobody = mentioningNobody;
function clipMiddle(text, length) {
    if (text.length <= length)
        return text;
    const start = (0, exports.clip)(text, Math.floor(length / 3));
    const end = text.slice(start.length + 1 - length).replace(/^[\udc00-\udfff]/, '');
    return `${start}\n${end}`;
}
function span(ms) {
    const seconds = Math.round(ms / 1000);
    if (seconds < 60)
        return `${seconds}s`;
    return seconds < 3600
        ? `${Math.floor(seconds / 60)}m ${seconds % 60}s`
        : `${Math.floor(seconds / 3600)}h ${Math.floor(seconds / 60) % 60}m`;
}
function amount(count) {
    if (count < 1000)
        return String(count);
    const [scaled, unit] = count < 999_500 ? [count / 1e3, 'k'] : [count / 1e6, 'M'];
    return `${Number(scaled.toFixed(scaled < 100 ? 1 : 0))}${unit}`;
}
const dollars = (cost) => (cost < 0.005 ? '<$0.01' : `$${cost.toFixed(2)}`);
exports.dollars = dollars;
const clockTime = (time) => new Date(time).toTimeString().slice(0, 5);
exports.clockTime = clockTime;
