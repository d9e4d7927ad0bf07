// See `ticketFiles` for what a ticket is for.
import type { Place } from '../loop/loop.js';
import { removeFile, writeAtomically } from './files.js';
import { textOf, ticketFiles } from './locate.js';

export function issueTicket({ id, folder }: Place, session: string): void {
  writeAtomically(ticketFiles(folder, session)[0] as string, JSON.stringify({ id, folder }));
}

export function readTicket(folder: string, session: string): Place | undefined {
  const text = ticketFiles(folder, session).map(textOf).find(Boolean);
  return text ? JSON.parse(text) : undefined;
}

export function returnTicket(folder: string, session: string): void {
  for (const file of ticketFiles(folder, session)) removeFile(file);
}
