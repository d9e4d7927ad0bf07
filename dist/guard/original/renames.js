"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.renamesIn = renamesIn;
exports.onlyFollows = onlyFollows;
const node_path_1 = require("node:path");
const DECLARATION = /\b(?:function\*?|def|class|fn|func|const|type|struct|enum|interface) +(\w+)|\bexports\.(\w+) *=/g;
const IMPORT = /^\s*(?:import\b|from \S+ import\b|use \w|\} from |(?:const|let|var) [^=]+= require\([^()]*\)[\w.]*;?$)/;
const TOKEN = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\w+|\S/g;
const TITLE = /\b((?:test|it|describe)\()(['"`]).*?\2/g;
function renamesIn(product) {
    const lacking = (from, other) => {
        const kept = new Set(declaredIn(other));
        return declaredIn(from).filter((name) => !kept.has(name));
    };
    return {
        gone: new Set(product.flatMap(({ before, after }) => lacking(before, after))),
        come: new Set(product.flatMap(({ before, after }) => lacking(after, before))),
    };
}
function onlyFollows(before, now, { gone, come }) {
    const [old, current] = [partsOf(before), partsOf(now)];
    const dropped = old.imports.filter((line) => !current.imports.includes(line));
    const hadToGo = (line) => (line.match(/[\w-]+/g) ?? []).some((word) => gone.has(word));
    if (!dropped.every(hadToGo) || old.tokens.length !== current.tokens.length)
        return false;
    const swaps = old.tokens.flatMap((token, at) => (token === current.tokens[at] ? [] : [[token, current.tokens[at]]]));
    const isRename = ([from = '', to = '']) => gone.has(from) && come.has(to);
    return dropped.length + swaps.length > 0 && swaps.every(isRename);
}
function declaredIn(file) {
    if (!file)
        return [];
    const names = [...file.text.matchAll(DECLARATION)].map(([, name, exported]) => name ?? exported ?? '');
    return [node_path_1.posix.parse(file.path).name, ...names];
}
function partsOf(text) {
    const lines = text.split('\n');
    const body = lines.filter((line) => !IMPORT.test(line)).join('\n');
    return { imports: lines.filter((line) => IMPORT.test(line)), tokens: body.replace(TITLE, '$1').match(TOKEN) ?? [] };
}
