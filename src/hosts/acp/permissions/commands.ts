// Which shell commands an agent may run. Each part of a compound command must be allowed by itself.

import { existsSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { ShellReader, Step } from '../../../base/command-line.js';
import { platform } from '../../../base/platform.js';
import type { Agent } from '../../host.js';
import { type Access, pathProblem } from './paths.js';

export interface Objection {
  why: string;
  /** A pattern that would allow it. */
  pattern?: string;
}

type Command = Extract<Step, { kind: 'command' }>;

const LONGEST_COMMAND = 100_000;
/** The person pastes a suggested pattern into a shell, so it may hold nothing that a shell would run. */
const PLAIN_WORD = /^[\w@+=:,./-]+$/;
/** What PowerShell and a POSIX shell read alike. */
const PORTABLE = /^(?:[\w ./:=,*-]|&&|;)*$/;

export class AllowedCommands {
  private readonly lines: string[];
  private readonly patterns: Command[];
  /** The parts of the checks, which allow only themselves: `rm -rf build/*` must not allow `rm -rf build/../..`. */
  private readonly checks: Command[];
  /** Every folder that the shell may be in. Some agents keep one shell, and a `cd` may have failed or been skipped. */
  private readonly places: Set<string>;

  constructor(
    { commands, checks = [] }: Agent,
    private readonly folder: string,
    private readonly shell: ShellReader,
  ) {
    const partsOf = (line: string) => shell.stepsOf(line).filter((step) => step.kind === 'command');
    this.lines = commands;
    this.patterns = commands.filter((line) => !checks.includes(line)).flatMap(partsOf);
    this.checks = checks.flatMap(partsOf);
    this.places = new Set([folder]);
  }

  /** Nothing if the command may run. `directory` is where the agent wants to run it. */
  objectionTo(line: string, directory?: string): Objection | undefined {
    const misplaced = directory ? this.enter(directory) : undefined;
    if (misplaced) return misplaced;
    if (this.lines.some((allowed) => allowed.trim() === line.trim())) return undefined;
    if (line.length > LONGEST_COMMAND) return { why: 'Ralph cannot judge a command of this length' };
    if (platform.hasPowerShellTool && !PORTABLE.test(line)) return { why: 'Ralph cannot judge PowerShell syntax' };
    for (const step of this.shell.stepsOf(line)) {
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
    if (this.checks.some((check) => isDeepStrictEqual(check, step))) return undefined;
    if (this.patterns.some((pattern) => matches(pattern.variables, variables) && matches(pattern.words, words))) {
      return undefined;
    }
    const why = `${[...variables, ...words].join(' ')} is not among the allowed commands`;
    const start = [...variables, program];
    return { why, pattern: start.every((word) => PLAIN_WORD.test(word)) ? [...start, '*'].join(' ') : undefined };
  }

  private enter(directory: string): Objection | undefined {
    const objection = this.objectionToPath(directory, 'read');
    if (objection) return objection;
    const reached = [...this.places].map((place) => resolve(place, directory));
    // An earlier part of the command may make the folder, which matters if no file may be written there.
    const matters = (place: string) => existsSync(place) || pathProblem(place, 'write', this.folder);
    for (const place of reached.filter(matters)) this.places.add(place);
    return undefined;
  }

  private objectionToPath(path: string, access: Access): Objection | undefined {
    const why = [...this.places].map((place) => pathProblem(path, access, this.folder, place)).find(Boolean);
    if (!why) return undefined;
    const isUncertain = this.places.size > 1 && !isAbsolute(path);
    return { why: isUncertain ? `${why}, from one of the folders that the shell may be in. Give the full path` : why };
  }
}

/** Words are joined by a character that none can hold, so that one quoted word never passes for two. */
function matches(pattern: string[], words: string[]): boolean {
  if (pattern.length > 1 && pattern.at(-1) === '*' && matches(pattern.slice(0, -1), words)) return true;
  const pieces = pattern.join('\0').split('*');
  const source = pieces.map((piece) => piece.replace(/[\\^$.|?+()[\]{}]/g, '\\$&')).join('.*');
  return new RegExp(`^${source}$`, 's').test(words.join('\0'));
}
