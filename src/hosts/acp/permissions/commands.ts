// Which shell commands an agent may run. Each part of a compound command must be allowed by itself.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { platform } from '../../../base/platform.js';
import { type Access, pathProblem } from './paths.js';
import { type Parse, type Step, stepsOf } from './shell.js';

export interface Objection {
  why: string;
  /** A pattern that would allow it. */
  pattern?: string;
}

type Command = Extract<Step, { kind: 'command' }>;

const LONGEST_COMMAND = 100_000;
/** What PowerShell and a POSIX shell read alike. */
const PORTABLE = /^(?:[\w ./:=,*-]|&&|;)*$/;

export class AllowedCommands {
  private readonly patterns: Command[];
  /** Every folder that the shell may be in. Some agents keep one shell, and a `cd` may have failed or been skipped. */
  private readonly places: Set<string>;

  constructor(
    private readonly allowed: string[],
    private readonly folder: string,
    private readonly parse: Parse,
  ) {
    this.patterns = allowed.flatMap((line) => stepsOf(line, parse)).filter((step) => step.kind === 'command');
    this.places = new Set([folder]);
  }

  /** Nothing if the command may run. `directory` is where the agent wants to run it. */
  objectionTo(line: string, directory?: string): Objection | undefined {
    const misplaced = directory ? this.enter(directory) : undefined;
    if (misplaced) return misplaced;
    if (this.allowed.some((allowed) => allowed.trim() === line.trim())) return undefined;
    if (line.length > LONGEST_COMMAND) return { why: 'Ralph cannot judge a command of this length' };
    if (platform.hasPowerShellTool && !PORTABLE.test(line)) return { why: 'Ralph cannot judge PowerShell syntax' };
    for (const step of stepsOf(line, this.parse)) {
      const objection = this.objectionToStep(step);
      if (objection) return objection;
    }
    return undefined;
  }

  private objectionToStep(step: Step): Objection | undefined {
    if (step.kind === 'unknown') return { why: `Ralph cannot judge ${step.what}` };
    if (step.kind === 'file') return this.objectionToPath(step.path, step.access);
    const { variables, words } = step;
    const [program = '', directory = ''] = words;
    if (program === 'cd') {
      const isPlain = words.length === 2 && variables.length === 0 && /^[^-*?[][^*?[]*$/.test(directory);
      return isPlain ? this.enter(directory) : { why: 'Ralph cannot judge where this cd leads' };
    }
    if (this.patterns.some((pattern) => matches(pattern.variables, variables) && matches(pattern.words, words))) {
      return undefined;
    }
    const why = `${[...variables, ...words].join(' ')} is not among the allowed commands`;
    return { why, pattern: program ? [...variables, program, '*'].join(' ') : undefined };
  }

  private enter(directory: string): Objection | undefined {
    const objection = this.objectionToPath(directory, 'read');
    if (objection) return objection;
    const reached = [...this.places].map((place) => resolve(place, directory));
    for (const place of reached.filter(existsSync)) this.places.add(place);
    return undefined;
  }

  private objectionToPath(path: string, access: Access): Objection | undefined {
    const why = [...this.places].map((place) => pathProblem(path, access, this.folder, place)).find(Boolean);
    return why ? { why } : undefined;
  }
}

/** Words are joined by a character that none can hold, so that one quoted word never passes for two. */
function matches(pattern: string[], words: string[]): boolean {
  if (pattern.length > 1 && pattern.at(-1) === '*' && matches(pattern.slice(0, -1), words)) return true;
  const pieces = pattern.join('\0').split('*');
  const source = pieces.map((piece) => piece.replace(/[\\^$.|?+()[\]{}]/g, '\\$&')).join('.*');
  return new RegExp(`^${source}$`, 's').test(words.join('\0'));
}
