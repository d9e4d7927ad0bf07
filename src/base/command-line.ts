// Reads shell commands. Nothing else in Ralph takes a command line apart.
import type * as Bash from 'unbash' with { 'resolution-mode': 'import' };

/** A simple command. Its words are without their quotes. */
export interface Command {
  variables: string[];
  words: string[];
}

/** What a command line does, in order. */
export type Step =
  | ({ kind: 'command' } & Command)
  | { kind: 'file'; path: string; access: 'read' | 'write' }
  | { kind: 'unknown'; what: string };

/** One of the commands that `&&` joins. */
export interface Link {
  text: string;
  /** The simple command that it begins with, even if that holds expansions. */
  first?: Command;
  /** Whether it is that command and no more: it has no expansion, redirection or pipe. */
  isPlain: boolean;
}

export interface ShellReader {
  /** Whatever cannot be known without running the line is an `unknown` step. */
  stepsOf(line: string): Step[];
  /** Every simple command, however deeply it is nested. Expansions stay as they were typed. */
  commandsOf(line: string): Command[];
  /** The links of `a && b && c`. Any other line is one link. */
  chainOf(line: string): Link[];
  /** A script, cut before each outermost command that starts a line. */
  linesOf(script: string): string[];
}

const STREAMS = ['/dev/null', '/dev/stdout', '/dev/stderr'];

export async function shellReader(): Promise<ShellReader> {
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

function chainIn({ commands: statements, errors }: Bash.ParsedScript, line: string): Link[] {
  const [statement] = statements;
  if (!statement || errors?.length) return [{ text: line, isPlain: false }];
  if (statements.length > 1 || statement.background) return [{ ...linkOf(statement, line), text: line }];
  const { command } = statement;
  const isChain = command.type === 'AndOr' && command.operators.every((operator) => operator === '&&');
  return (isChain ? command.commands : [command]).map((node) => linkOf(node, line));
}

function linkOf(node: Bash.SyntaxNode & { pos: number; end: number }, line: string): Link {
  const isPlain = node.type === 'Command' && node.redirects.length === 0 && simpleCommand(node)[0]?.kind === 'command';
  return { text: line.slice(node.pos, node.end), first: commandsIn(node)[0], isPlain };
}

function commandsIn(node: Bash.SyntaxNode | undefined): Command[] {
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

const unknown = (what: string): Step[] => [{ kind: 'unknown', what }];

const variablesOf = ({ prefix }: Bash.Command) => prefix.filter((part) => part.type === 'Assignment');

const wordsOf = ({ name, args }: Bash.Command) => (name ? [name, ...args] : args);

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

function simpleCommand(node: Bash.Command): Step[] {
  const [variables, words] = [variablesOf(node), wordsOf(node)];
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
