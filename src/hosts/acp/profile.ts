// What differs between the agents that speak the Agent Client Protocol.
import type { Agent } from '../host.js';
import type { Program } from '../program.js';

export interface Profile {
  program: Program;
  /** The version that Ralph is tested with. */
  version?: string;
  /** What starts it as an ACP server. */
  args: string[];
  /** What makes it ask before it acts, and what takes away its tools that write. */
  worker: Setup;
  reviewer: Setup;
  /** Only in an empty folder does it take no instructions from the project, whose files it then asks to read. */
  reviewsFromOutside?: boolean;
  /** Options with which a person chooses how it asks. Ralph then leaves out the arguments of `worker`. */
  permissionOptions: string[];
  /** Options that say which model to reach and how. A reviewer gets no others. */
  providerOptions: string[];
  /** Without one, the model is chosen in each session. */
  modelOption?: string;
  /** Why it may act without asking, if its settings say so. */
  unaskedBecause?(agent: Agent, folder: string): string | undefined;
  /** What else the person should know at the start. */
  warning?(agent: Agent, folder: string): string | undefined;

  /** A permission request has the command as its title and the directory in its text, and no input. */
  commandInTitle?: boolean;
  /** A permission request may come before the update that names the command's directory. */
  directoryComesLate?: boolean;
  /** It sends its own `Info:` and `Error:` lines as if the model had said them. */
  remarksInText?: boolean;

  /** What the `usage` of a prompt's result covers, or `chunks` if it comes with each reply of the model. */
  tokens: 'turn' | 'session' | 'chunks';
  /** Why the count may be too low. */
  tokenGap: string;
  reportsCost?: boolean;

  /** What it needs inside the sandbox: its folders and settings from HOME, its own servers, and its variables. */
  needs: { folders: string[]; settings: string[]; hosts: string[]; variables: RegExp };
  /** Variables that hold an API key. */
  keys: string[];
  /** Who pays if none of them is set. */
  payer: { text: string; metered: boolean };
  /** How to log in, as the start of a sentence. */
  login: string;
}

export interface Setup {
  args?: string[];
  env?(inherited: NodeJS.ProcessEnv, folder: string, agent: Agent): NodeJS.ProcessEnv;
}
