"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.needsIn = needsIn;
const labels_js_1 = require("./labels.js");
const wording_js_1 = require("./wording.js");
const KEYWORDS = '(needs|depends on|depends|dependencies|deps|blocked by)';
const IN_TITLE = new RegExp(`[(\\[]${KEYWORDS}(:?) ([^()\\]]+)[)\\]]`, 'gi');
const ON_A_LINE = new RegExp(`^[\\s*_]*${KEYWORDS}[*_]*(:)[*_]* (.+)`, 'gi');
const ID = /^(?:tasks? )?#?[a-z]{0,8}-?\d[\w.]*$/i;
const RANGE = /^(?:tasks? )?([a-z]*-?)(\d{1,4}) ?(?:[-–]|\.\.|to|through) ?\1?(\d{1,4})$/i;
function needsIn(title, lines) {
    if (lines.length === 0 && !/[([]/.test(title))
        return [];
    const statements = [...title.matchAll(IN_TITLE), ...lines.flatMap(({ text }) => [...text.matchAll(ON_A_LINE)])];
    return statements.flatMap(([, keyword = '', colon, list = '']) => {
        const isOwn = keyword.toLowerCase() === 'needs' && colon !== '';
        return namesIn(list).map((name) => {
            if (!isOwn)
                return { name: leadingName(name), ifUnknown: 'prose' };
            return ID.test(name) ? { name: leadingName(name), ifUnknown: 'mistake' } : { name, ifUnknown: 'unclear' };
        });
    });
}
function namesIn(list) {
    return list
        .replace(/\([^()]*\)|[*`]/g, '')
        .split(/[,;]|(?<=\d) (?:and|&|\+) /)
        .map((name) => name.trim().replace(/^and |[._]{1,3}$/g, ''))
        .filter((name) => name !== '-' && name !== '' && !(0, wording_js_1.isPlaceholder)(name))
        .flatMap((name) => rangeIn(name) ?? name);
}
function rangeIn(name) {
    const [, prefix, from = '', to] = RANGE.exec(name) ?? [];
    const length = Number(to) - Number(from) + 1;
    if (!(length > 1))
        return undefined;
    return Array.from({ length }, (_, step) => prefix + String(Number(from) + step).padStart(from.length, '0'));
}
function leadingName(name) {
    const label = (0, labels_js_1.labelOf)(name.replace(/^tasks /i, 'task '));
    if (!label)
        return name;
    return label.kind === 'phase' ? label.text : label.id;
}
