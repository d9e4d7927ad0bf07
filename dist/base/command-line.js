"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.shellReader = shellReader;
const STREAMS = ['/dev/null', '/dev/stdout', '/dev/stderr'];
async function shellReader() {
    const { parse } = await import('unbash');
    return {
        stepsOf(line) {
            const script = parse(line);
            return script.errors?.length ? unknown('a command with a syntax error') : script.commands.flatMap(stepsIn);
        },
        commandsOf: (line) => parse(line).commands.flatMap(commandsIn),
        chainOf: (line) => chainIn(parse(line), line),
        linesOf(script) {
            const { commands, errors } = parse(script);
            const later = errors?.length ? [] : commands.slice(1).map(({ pos }) => pos);
            const cuts = [0, ...later.filter((pos) => /\n[ \t]*$/.test(script.slice(0, pos)))];
            return cuts.map((from, index) => script.slice(from, cuts[index + 1]));
        },
    };
}
function chainIn({ commands: statements, errors }, line) {
    const [statement] = statements;
    if (!statement || errors?.length)
        return [{ text: line, isPlain: false }];
    if (statements.length > 1 || statement.background)
        return [{ ...linkOf(statement, line), text: line }];
    const { command } = statement;
    const isChain = command.type === 'AndOr' && command.operators.every((operator) => operator === '&&');
    return (isChain ? command.commands : [command]).map((node) => linkOf(node, line));
}
function linkOf(node, line) {
    const isPlain = node.type === 'Command' && node.redirects.length === 0 && simpleCommand(node)[0]?.kind === 'command';
    return { text: line.slice(node.pos, node.end), first: commandsIn(node)[0], isPlain };
}
function commandsIn(node) {
    switch (node?.type) {
        case 'Command':
            return [{ variables: variablesOf(node).map(textOf), words: wordsOf(node).map(textOf) }];
        case 'Statement':
        case 'Redirected':
            return commandsIn(node.command);
        case 'AndOr':
        case 'Pipeline':
        case 'CompoundList':
            return node.commands.flatMap(commandsIn);
        case 'Subshell':
        case 'BraceGroup':
        case 'For':
        case 'ArithmeticFor':
        case 'Function':
        case 'CaseItem':
            return commandsIn(node.body);
        case 'While':
            return [node.clause, node.body].flatMap(commandsIn);
        case 'If':
            return [node.clause, node.then, ...node.elif, node.else].flatMap(commandsIn);
        case 'Elif':
            return [node.clause, node.then].flatMap(commandsIn);
        case 'Case':
            return node.items.flatMap(commandsIn);
        default:
            return [];
    }
}
const unknown = (what) => [{ kind: 'unknown', what }];
const variablesOf = ({ prefix }) => prefix.filter((part) => part.type === 'Assignment');
const wordsOf = ({ name, args }) => (name ? [name, ...args] : args);
function stepsIn(node) {
    switch (node.type) {
        case 'Statement':
            return stepsIn(node.command);
        case 'AndOr':
        case 'Pipeline':
        case 'CompoundList':
            return node.commands.flatMap(stepsIn);
        case 'Subshell':
        case 'BraceGroup':
            return stepsIn(node.body);
        case 'Redirected':
            return [...node.redirects.flatMap(redirection), ...stepsIn(node.command)];
        case 'Command':
            return [...node.redirects.flatMap(redirection), ...simpleCommand(node)];
        default:
            return unknown('loops, conditions and functions');
    }
}
function simpleCommand(node) {
    const [variables, words] = [variablesOf(node), wordsOf(node)];
    const unclear = [...variables, ...words].find((word) => !isLiteral(word));
    if (unclear)
        return unknown(`what ${unclear.text} expands to`);
    return [{ kind: 'command', variables: variables.map(textOf), words: words.map(textOf) }];
}
function redirection(node) {
    if (node.descriptor?.type === 'FileDescriptorVariable')
        return unknown('a redirection that sets a variable');
    if (node.type === 'HereDoc') {
        const isPlain = node.delimiter?.quoted || !/[$`\\]/.test(node.body.text);
        return isPlain ? [] : unknown('a here-document with expansions');
    }
    const { target, operator } = node;
    if (!target || !isLiteral(target) || hasGlob(target))
        return unknown(`a redirection to ${target?.text}`);
    const copiesDescriptor = operator.endsWith('&') && /^(\d+|-)$/.test(target.value);
    if (operator === '<<<' || copiesDescriptor || STREAMS.includes(target.value))
        return [];
    return [{ kind: 'file', path: target.value, access: operator === '<' ? 'read' : 'write' }];
}
function isLiteral(node) {
    switch (node.type) {
        case 'Literal':
        case 'SingleQuoted':
            return true;
        case 'Word':
        case 'DoubleQuoted':
        case 'Glob':
            return (node.parts ?? []).every(isLiteral);
        case 'Assignment':
            return !node.index && isLiteral(node.value);
        default:
            return false;
    }
}
const hasGlob = ({ parts = [] }) => parts.some(({ type }) => type === 'Glob');
function textOf(word) {
    if (word.type === 'Word')
        return word.value;
    return word.value.type === 'Word' ? `${word.name}${word.append ? '+=' : '='}${word.value.value}` : word.text;
}
