"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.commandTable = void 0;
exports.synopsisOf = synopsisOf;
exports.usageOf = usageOf;
const columns_js_1 = require("../base/columns.js");
const options_js_1 = require("../loop/options.js");
function synopsisOf({ loop, takes, options: keys, verbatim }) {
    const rest = takes
        ?.replace('...', '')
        .replace(/\b(prompt|text|plan|note|command)\b/g, (word) => word.toUpperCase())
        .replace(/[<>]/g, '');
    return [rest ?? (loop && '[LOOP]'), keys.length > 0 && !verbatim && '[options]'].filter(Boolean).join(' ');
}
function usageOf(command, syntax) {
    const rows = (command.verbatim ? [] : command.options).flatMap((key) => {
        const { kind, help, negation, headless } = options_js_1.options[key];
        if (headless)
            return [];
        return [[`${(0, options_js_1.flagOf)(key)} ${kind.placeholder ?? ''}`, help], ...(negation ? [[(0, options_js_1.flagOf)(`no_${key}`), negation]] : [])];
    });
    return [
        `${syntax}${command.slash} ${synopsisOf(command)}`.trim(),
        `${command.summary}.`,
        ...(0, columns_js_1.columns)(rows, '  '),
    ].join('\n');
}
const commandTable = (commands, syntax) => (0, columns_js_1.columns)(commands.flatMap(({ slash, summary }) => (slash ? [[`${syntax}${slash}`, summary]] : [])), '  ').join('\n');
exports.commandTable = commandTable;
