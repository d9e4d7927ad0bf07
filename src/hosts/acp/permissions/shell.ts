// Reads a shell command as a list of simple commands and of the files that it redirects.
import type * as Bash from 'unbash' with { 'resolution-mode': 'import' };
import type { Access } from './paths.js';

export type Parse = typeof Bash.parse;

/** What a command line does, in order. Words are without their quotes. */
export type Step =
  | { kind: 'command'; variables: string[]; words: string[] }
  | { kind: 'file'; path: string; access: Access }
  | { kind: 'unknown'; what: string };

const STREAMS = ['/dev/null', '/dev/stdout', '/dev/stderr'];

const unknown = (what: string): Step[] => [{ kind: 'unknown', what }];

export function stepsOf(line: string, parse: Parse): Step[] {
  const script = parse(line);
  return script.errors?.length ? unknown('a command with a syntax error') : script.commands.flatMap(stepsIn);
}

function stepsIn(node: Bash.SyntaxNode): Step[] {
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

function simpleCommand({ name, prefix, args }: Bash.Command): Step[] {
  const variables = prefix.filter((part) => part.type === 'Assignment');
  const words = name ? [name, ...args] : args;
  const unclear = [...variables, ...words].find((word) => !isLiteral(word));
  if (unclear) return unknown(`what ${unclear.text} expands to`);
  return [{ kind: 'command', variables: variables.map(textOf), words: words.map(textOf) }];
}

function redirection(node: Bash.Redirection): Step[] {
  if (node.descriptor?.type === 'FileDescriptorVariable') return unknown('a redirection that sets a variable');
  if (node.type === 'HereDoc') {
    const isPlain = node.delimiter?.quoted || !/[$`\\]/.test(node.body.text);
    return isPlain ? [] : unknown('a here-document with expansions');
  }
  const { target, operator } = node;
  if (!target || !isLiteral(target) || hasGlob(target)) return unknown(`a redirection to ${target?.text}`);
  const copiesDescriptor = operator.endsWith('&') && /^(\d+|-)$/.test(target.value);
  if (operator === '<<<' || copiesDescriptor || STREAMS.includes(target.value)) return [];
  return [{ kind: 'file', path: target.value, access: operator === '<' ? 'read' : 'write' }];
}

/** A glob counts, since all that it can become is the names of files. */
function isLiteral(node: Bash.CommandArgument | Bash.WordPart | Bash.ArrayValue): boolean {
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

const hasGlob = ({ parts = [] }: Bash.Word): boolean => parts.some(({ type }) => type === 'Glob');

function textOf(word: Bash.CommandArgument): string {
  if (word.type === 'Word') return word.value;
  return word.value.type === 'Word' ? `${word.name}${word.append ? '+=' : '='}${word.value.value}` : word.text;
}
