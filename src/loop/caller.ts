import type { Loop, Owner } from './loop.js';

/** How a command is typed where the caller is: after a host's sign, or at a terminal. */
export type Syntax = '/' | '$' | 'terminal';

/** What a caller that can drive a loop brings to it. */
export type Driver = { host: string } & Pick<Owner, 'kind' | 'process' | 'agent_edits_state' | 'turn'>;

export interface Caller {
  actor: 'person' | 'agent';
  syntax: Syntax;
  folder: string;
  /** Empty at a terminal. */
  session: string;
  /** Set for a caller that can drive a loop. */
  driver?: Driver;
  /** The host has asked the person about this very call. */
  permitted?: boolean;
  /** Tells a person who waits at a terminal what takes the time. */
  announce?(text: string): void;
}

const SLASH_NAMES: Record<string, string> = {
  run: 'ralph-loop',

  cancel: 'cancel-ralph',
  approve: 'approve-action approve',
  reject: 'approve-action reject',
};

export const slashName = (verb: string): string => SLASH_NAMES[verb] ?? `ralph-${verb}`;

/** A command as this caller would type it. Only a terminal needs the loop named. */
export function spell(syntax: Syntax, verb: string, loop?: Pick<Loop, 'id'>): string {
  if (syntax !== 'terminal') return `${syntax}${slashName(verb)}`;
  return loop ? `ralph ${verb} ${loop.id}` : `ralph ${verb}`;
}
