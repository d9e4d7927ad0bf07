"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.misreadingIn = misreadingIn;
const options_js_1 = require("../loop/options.js");
const QUOTE_IT = "Put single quotes around all of it, as in '! grep -q TODO a.js', or write it on the lines below a |.";
const SHELL_CONDITION = /^\[\s+-[a-zA-Z]\s|\s(?:-(?:eq|ne|lt|le|gt|ge|nt|ot)|!?=)\s[^,]*\s\]$/;
function misreadingIn(key, value, source) {
    const { placeholder, repeatable } = options_js_1.options[key].kind;
    const isExact = placeholder === 'CMD' || (repeatable && placeholder !== 'ARG' && placeholder !== 'TEXT');
    if (!isExact || !value)
        return undefined;
    const { visit, isScalar, isSeq, isMap, isNode } = require('yaml');
    function causeIn(node) {
        if (node.tag && !node.tag.startsWith('tag:yaml.org'))
            return `YAML drops the ${node.tag} at its start. ${QUOTE_IT}`;
        const typed = source.slice(node.range?.[0], node.range?.[1]);
        if (isScalar(node))
            return causeInText(node, typed);
        if (isSeq(node) && node.flow)
            return causeInBrackets(node.items.filter(isScalar), typed, source);
        if (isMap(node) && node.items.some((pair) => /\s/.test(String(pair.key))))
            return `YAML takes the text before ": ", or inside { }, for a key. ${QUOTE_IT}`;
        return undefined;
    }
    let found;
    visit(value, (_, node) => {
        const cause = isNode(node) && causeIn(node);
        if (!cause)
            return undefined;
        found = { offset: node.range?.[0] ?? 0, message: `${key} would not be read as you typed it. ${cause}` };
        return visit.BREAK;
    });
    return found;
}
function causeInText({ type, value, comment }, typed) {
    const text = String(value);
    if (type !== 'QUOTE_DOUBLE' && text.startsWith('-'))
        return 'It starts with a dash. In a list, put a space after each dash, and no | or > above them.';
    if (type === 'PLAIN' && comment && hasOpenQuote(text))
        return `YAML takes " #" for the start of a comment. ${QUOTE_IT}`;
    const escaped = type === 'QUOTE_DOUBLE' && /\\[0abefvNLP_]/.exec(typed.replaceAll('\\\\', ''));
    if (escaped)
        return `Between double quotes, YAML makes another character of ${escaped[0]}. Use single quotes.`;
    if (type === 'BLOCK_LITERAL')
        return undefined;
    const lines = (type === 'QUOTE_DOUBLE' ? typed.replace(/\\\n/g, '') : typed).split('\n').map((line) => line.trim());
    const joined = lines.slice(type === 'BLOCK_FOLDED' ? 1 : 0);
    const second = joined.find((line, index) => isSeparate(joined[index - 1], line));
    if (!second)
        return undefined;
    return `YAML joins "${second}" to the line above it. Start each entry with "- " on a line of its own, or put it all on one line.`;
}
function isSeparate(above, line) {
    if (!above || !line)
        return false;
    if (above.endsWith('\\') || /(?:^|\s)#/.test(above))
        return true;
    return !/(?:&&|[|;]|\s--)$/.test(above) && !/^(?:--|-\w|&&|\||["']$)/.test(line);
}
function causeInBrackets(items, typed, source) {
    const plain = items.filter(({ type }) => type === 'PLAIN');
    if (plain.length > 0 && SHELL_CONDITION.test(typed))
        return `YAML takes [ ] for a list. ${QUOTE_IT}`;
    const cut = plain.find(({ value, range }) => /\s/.test(String(value)) && /^,\S/.test(source.slice(range?.[1])));
    return cut && `Inside [ ], YAML ends "${cut.value}" at the comma. Put quotes around each entry.`;
}
const hasOpenQuote = (command) => /['"]/.test(command.replace(/\\.|'[^']*'|"(?:\\.|[^"\\])*"/g, ''));
