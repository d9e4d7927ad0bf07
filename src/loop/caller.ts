import type { Loop, Owner } from './loop.js';

/** How a command is typed where the caller is: after a host's sign, or at a terminal. */
export type Syntax = '/' | '$' | 'terminal';

export interface Caller {
  actor: 'person' | 'agent';
  syntax: Syntax;
  folder: string;
  /** Empty at a terminal. */
  session: string;
  /** Set for a caller that can drive a loop. */
  seat?: { host: string; owner: Owner };
  /** The host has asked the person about this very call. */
  permitted?: boolean;
}

const SLASH_NAMES: Record<string, string> = {
  run: 'ralph-loop',
  plan: 'ralph',
  cancel: 'cancel-ralph',
  approve: 'approve-action approve',
  reject: 'approve-action reject',
};

export const slashName = (verb: string): string => SLASH_NAMES[verb] ?? `ralph-${verb}`;

/** A command as this caller would type it. Only a terminal needs the loop named. */
export const spell = (syntax: Syntax, verb: string, loop?: Pick<Loop, 'id'>): string =>
  syntax === 'terminal' ? `ralph ${verb}${loop ? ` ${loop.id}` : ''}` : `${syntax}${slashName(verb)}`;

/** How a loop's detail begins when its agent, and not the person, has stopped it. */
export const THE_AGENT = 'The agent';

export const stoppedByPerson = ({ reason, detail }: Loop): boolean =>
  reason === 'bypassed' || (reason === 'user' && !detail.startsWith(THE_AGENT));
