// Reads a growing file of JSON lines from where the last reading stopped, in constant memory.
import { closeSync, openSync, readSync, statSync } from 'node:fs';

const CHUNK = 2 ** 18;
/** A longer line is a tool's output or an image, and never a message of the model. */
const LONGEST_LINE = 2 ** 22;

export const sizeOf = (file: string): number => (file && statSync(file, { throwIfNoEntry: false })?.size) || 0;

/** Parses only lines that hold one of `needles`. Returns the offset after the last whole line. */
export function readNewRecords<T>(
  file: string,
  offset: number,
  needles: string[],
  onRecord: (record: T) => void,
): number {
  const size = sizeOf(file);
  if (size <= offset) return offset;
  const descriptor = openSync(file, 'r');
  try {
    let buffer = Buffer.allocUnsafe(CHUNK);
    while (offset < size) {
      const chunk = buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, offset));
      const whole = chunk.lastIndexOf(10) + 1;
      if (whole > 0) parseLines(chunk.subarray(0, whole), needles, onRecord);
      else if (chunk.length < buffer.length) break;
      else if (buffer.length < LONGEST_LINE) buffer = Buffer.allocUnsafe(LONGEST_LINE);
      else offset += chunk.length;
      offset += whole;
    }
    return offset;
  } finally {
    closeSync(descriptor);
  }
}

function parseLines<T>(chunk: Buffer, needles: string[], onRecord: (record: T) => void): void {
  for (let start = 0; start < chunk.length; ) {
    const line = chunk.subarray(start, chunk.indexOf(10, start));
    start += line.length + 1;
    if (!needles.some((needle) => line.includes(needle))) continue;
    try {
      onRecord(JSON.parse(line.toString()));
    } catch {
      // The rest of a line that was skipped, or a record of a shape that Ralph does not know.
    }
  }
}

export const lastWriteOf = (file: string): number | undefined =>
  file ? statSync(file, { throwIfNoEntry: false })?.mtimeMs : undefined;
