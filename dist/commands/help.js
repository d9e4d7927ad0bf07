"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.commandTable = void 0;
exports.synopsisOf = synopsisOf;
exports.usageOf = usageOf;
const columns_js_1 = require("../base/columns.js");
const options_js_1 = require("../loop/options.js");
function synopsisOf({ loop, takes, options: keys, verbatim }) {
    const parts = [];
    if (takes)
        parts.push(asPlaceholders(takes));
    else if (loop)
        parts.push('[LOOP]');
    if (keys.length > 0 && !verbatim)
        parts.push('[options]');
    return parts.join(' ');
}
const asPlaceholders = (takes) => takes
    .replace(/\.\.\.|[<>]/g, '')
    .replace(/\b(prompt|text|plan|note|command|task|idea)\b/g, (word) => word.toUpperCase());
function usageOf(command, syntax) {
    const keys = command.verbatim ? [] : command.options.filter((key) => !options_js_1.options[key].headless);
    const rows = [];
    for (const key of keys) {
        const { kind, help, negation } = options_js_1.options[key];
        rows.push([`${(0, options_js_1.flagOf)(key)} ${kind.placeholder ?? ''}`, help]);
        if (negation)
            rows.push([(0, options_js_1.flagOf)(`no_${key}`), negation]);
    }
    const synopsis = `${syntax}${command.slash} ${synopsisOf(command)}`.trim();
    return [synopsis, `${command.summary}.`, ...(0, columns_js_1.columns)(rows, '  ')].join('\n');
}
const commandTable = (commands, syntax) => (0, columns_js_1.columns)(commands.flatMap(({ slash, summary }) => (slash ? [[`${syntax}${slash}`, summary]] : [])), '  ').join('\n');
exports.commandTable = commandTable;
