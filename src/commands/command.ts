import type { Request } from '../actions/control.js';
import type { Loop } from '../loop/loop.js';
import type { OptionKey } from '../loop/options.js';

export interface Call extends Request {
  /** The words after the loop's name, or all of them for a command that names no loop. */
  text: string;
  /** The same, one entry for each argument or quoted phrase. */
  words: string[];
  hostArgs: string[];
}

export interface Outcome {
  text: string;
  /** What --json prints. */
  json?: unknown;
  /** A loop that the caller must now drive. */
  drive?: Loop;
  /** For stderr. */
  warnings?: string[];
  /** A patch, to print instead of the text. */
  raw?: Buffer;
  exitCode?: number;
}

export interface Command {
  /** The name at a terminal, and in a conversation. A command may have either or both. */
  verb?: string;
  slash?: string;
  summary: string;
  /** Whether the first word names a loop. For a command that also takes text, a conversation means its own loop. */
  loop?: boolean;
  /** What the rest is called in help. Angle brackets mean that it is needed. */
  takes?: string;
  options: OptionKey[];
  /** Its text is prose, in which an option with a common name may be meant as a word. */
  isProse?: boolean;
  /** Its text is never searched for options. */
  verbatim?: boolean;
  /** It sets a loop running, so at a terminal its caller becomes the runner. */
  drives?: boolean;
  /** Typed during a loop, it gives the loop back to the agent. */
  handsBack?: boolean;
  run(call: Call): Promise<Outcome> | Outcome;
}
