// What the agent is shown of a failed check's output.
import { statSync } from 'node:fs';
import { failingPassages, firstLine } from './failing-lines.js';
import { readEnd } from './files.js';
import { usefulEnd } from './text.js';

const ROOM = 4000;
/** Most programs close with a summary, so this much of the end is always shown. */
const ROOM_FOR_END = 1200;
const GAP = '\n[…]\n';

/** The failing lines and the end of what a log holds from the offset `from`, in 4 KB. */
export async function excerptOfLog(file: string, from = 0): Promise<string> {
  const size = Math.max(0, statSync(file).size - from);
  const end = readEnd(file, Math.min(size, 64_000));
  const wholeEnd = usefulEnd(end, ROOM);
  if (size <= ROOM) return wholeEnd;
  const passages = await failingPassages(file, from);
  if (passages.every((passage) => wholeEnd.includes(firstLine(passage)))) return wholeEnd;

  const shortEnd = usefulEnd(end, ROOM_FOR_END);
  let picked = '';
  for (const passage of passages) {
    const fits = Buffer.byteLength(picked + passage + GAP) <= ROOM - ROOM_FOR_END;
    if (fits && !shortEnd.includes(firstLine(passage))) picked += passage + GAP;
  }
  return picked + usefulEnd(end, ROOM - Buffer.byteLength(picked));
}
