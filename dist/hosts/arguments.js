"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.withoutOptions = exports.onlyOptions = void 0;
exports.valuesOf = valuesOf;
function valuesOf(args, names) {
    return args.flatMap((arg, index) => {
        if (names.includes(args[index - 1] ?? ''))
            return [arg];
        return attachedValue(arg, names) ?? [];
    });
}
const onlyOptions = (args, names) => args.filter((_, index) => belongsTo(names, args, index));
exports.onlyOptions = onlyOptions;
const withoutOptions = (args, names) => args.filter((_, index) => !belongsTo(names, args, index));
exports.withoutOptions = withoutOptions;
function belongsTo(names, args, index) {
    const [previous = '', arg = ''] = [args[index - 1], args[index]];
    return names.includes(arg) || names.includes(previous) || attachedValue(arg, names) !== undefined;
}
function attachedValue(arg, names) {
    for (const name of names) {
        if (arg.startsWith(`${name}=`))
            return arg.slice(name.length + 1);
        if (name.length === 2 && arg.length > 2 && arg.startsWith(name))
            return arg.slice(2);
    }
    return undefined;
}
