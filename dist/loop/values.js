"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.opening = exports.orNone = exports.argument = exports.listOf = exports.choice = exports.check = exports.name = exports.promise = exports.text = exports.toggle = exports.timeout = exports.duration = exports.milliseconds = exports.dollars = exports.tokens = exports.number = exports.workers = exports.MOST_WORKERS = exports.count = void 0;
const text_js_1 = require("../base/text.js");
const scalar = (value) => (['string', 'number'].includes(typeof value) ? String(value).trim() : '');
exports.count = {
    placeholder: 'N',
    expected: 'a whole number, 0 or more',
    read: (value) => (/^\d{1,9}$/.test(scalar(value)) ? Number(value) : undefined),
};
exports.MOST_WORKERS = 16;
exports.workers = {
    placeholder: 'N',
    expected: `a number of workers from 1 to ${exports.MOST_WORKERS}`,
    read(value) {
        const number = exports.count.read(value);
        return number && number <= exports.MOST_WORKERS ? number : undefined;
    },
};
exports.number = {
    placeholder: 'N',
    expected: 'a plain number in the unit of the score, such as 90, 0.25 or -3',
    read(value) {
        const typed = scalar(value).replace(/%$/, '');
        return /^[+-]?\d*\.?\d+(?:e[+-]?\d{1,2})?$/i.test(typed) ? Number(typed) : undefined;
    },
};
exports.tokens = {
    placeholder: '5M',
    expected: 'a number of tokens such as 200000, 500k or 5M',
    read(value) {
        const typed = scalar(value).replace(/(?<=\d)[,_](?=\d{3}(?:[,_]|$))/g, '');
        const [, digits, unit = ''] = /^(\d+(?:\.\d+(?= ?[kmb]))?) ?([kmb]?)$/i.exec(typed) ?? [];
        return digits ? Math.round(Number(digits) * 1000 ** ['', 'k', 'm', 'b'].indexOf(unit.toLowerCase())) : undefined;
    },
};
exports.dollars = {
    placeholder: 'USD',
    expected: 'an amount in US dollars such as 20 or 2.50',
    read: (value) => (/^\$?\d+(\.\d+)?$/.test(scalar(value)) ? Number(scalar(value).replace('$', '')) : undefined),
};
const SPAN = /(\d+(?:\.\d+)?) ?(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?) ?/g;
const UNIT_MS = { s: 1e3, m: 6e4, h: 36e5, d: 864e5 };
const milliseconds = (span) => [...span.matchAll(SPAN)].reduce((sum, [, amount, unit = '']) => sum + Number(amount) * (UNIT_MS[unit[0] ?? ''] ?? 0), 0);
exports.milliseconds = milliseconds;
exports.duration = {
    placeholder: 'TIME',
    expected: 'a time with its unit, such as 90s, 10m or 1h30m',
    read(value) {
        const span = scalar(value).toLowerCase();
        return span === '0' || (span !== '' && span.replace(SPAN, '') === '') ? span : undefined;
    },
};
exports.timeout = {
    ...exports.duration,
    expected: `${exports.duration.expected}, above 0 and at most 24h`,
    read(value) {
        const span = exports.duration.read(value);
        return span && (0, exports.milliseconds)(span) > 0 && (0, exports.milliseconds)(span) <= 864e5 ? span : undefined;
    },
};
exports.toggle = {
    expected: 'true or false',
    read(value) {
        const word = String(value).trim();
        return /^(true|yes|on)$/i.test(word) ? true : /^(false|no|off)$/i.test(word) ? false : undefined;
    },
};
const text = (placeholder) => ({
    placeholder,
    expected: 'some text',
    read: (value) => scalar(value) || undefined,
});
exports.text = text;
exports.promise = {
    placeholder: 'TEXT',
    expected: 'the text that goes between <promise> and </promise>',
    read(value) {
        const inner = (0, text_js_1.collapse)(scalar(value).replace(/^<promise>(.*)<\/promise>$/s, '$1'));
        return inner && inner.length <= 1000 && !/<\/?promise>/i.test(inner) ? inner : undefined;
    },
};
exports.name = {
    placeholder: 'NAME',
    expected: 'up to 64 letters, digits, spaces, dots, dashes or underscores, starting with a letter or digit',
    read: (value) => (/^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._-]{0,63}$/u.test(scalar(value)) ? scalar(value) : undefined),
};
exports.check = {
    placeholder: 'CMD',
    expected: 'a command, or `run` with optional `retries` (0 to 10), `final` and `sandbox`',
    read(value) {
        const fields = typeof value === 'object' ? { ...value } : { run: value };
        const run = typeof fields.run === 'boolean' ? String(fields.run) : scalar(fields.run);
        const [retries, final] = [exports.count.read(fields.retries ?? 0), exports.toggle.read(fields.final ?? false)];
        const sandbox = exports.toggle.read(fields.sandbox ?? true);
        if (!run || retries === undefined || retries > 10 || final === undefined || sandbox === undefined)
            return undefined;
        return { run, ...(retries > 0 && { retries }), ...(final && { final }), ...(!sandbox && { sandbox }) };
    },
};
const choice = (...choices) => ({
    placeholder: choices.join('|'),
    expected: `one of ${choices.join(', ')}`,
    read: (value) => choices.find((each) => each === scalar(value)),
});
exports.choice = choice;
const listOf = (kind) => ({
    ...kind,
    repeatable: true,
    read(value) {
        const items = [value].flat().map((item) => kind.read(item));
        return items.every((item) => item !== undefined) ? items : undefined;
    },
});
exports.listOf = listOf;
exports.argument = {
    placeholder: 'ARG',
    expected: 'some text',
    read: (value) => (typeof value === 'string' ? value : scalar(value) || undefined),
};
const orNone = (kind) => ({ ...kind, nullable: true });
exports.orNone = orNone;
const OPENING = /^(?:(?:read|write):[^*?[\]\0]+|host:(?:\*\.)?(?:localhost|[\w-]+(?:\.[\w-]+)+)(?::\d{1,5})?|port:\d{1,5}|env:[A-Za-z_]\w*)$/;
exports.opening = {
    placeholder: 'WHAT',
    expected: 'read:PATH, write:PATH, host:DOMAIN, port:N or env:NAME',
    read: (value) => typeof value === 'string' && OPENING.test(value) && !(Number(value.split('port:')[1]) > 65535) ? value : undefined,
};
