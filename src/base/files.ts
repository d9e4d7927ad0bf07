import * as fs from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { sleepSync } from './clock.js';
import { codeOf, messageOf, Refusal } from './errors.js';
import { platform } from './platform.js';

/** Leaves the old content or the new, never half. `scratch` must be on the same disk. */
export function writeAtomically(file: string, text: string | Buffer, scratch = `${file}.${process.pid}.tmp`): void {
  fs.mkdirSync(dirname(scratch), { recursive: true });
  try {
    fs.writeFileSync(scratch, text, { flush: true });
    renameWhenFree(scratch, file);
  } catch (error) {
    removeFile(scratch);
    throw error;
  }
}

/** On Windows, a virus scanner or a reader that has the file open makes a rename fail for a moment. */
export function renameWhenFree(from: fs.PathLike, to: fs.PathLike): void {
  for (let wait = 5; ; wait *= 2) {
    try {
      fs.renameSync(from, to);
      return;
    } catch (error) {
      if (wait > 2000 || !platform.busyFileCodes.includes(codeOf(error) ?? '')) throw error;
      sleepSync(wait);
    }
  }
}

export function removeFile(file: string): void {
  try {
    fs.unlinkSync(file);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
  }
}

/** Appends whole lines, even where the last write or an editor left the final line open. */
export function appendLines(file: string, lines: string[]): void {
  if (lines.length === 0) return;
  fs.mkdirSync(dirname(file), { recursive: true });
  const lineIsOpen = fs.existsSync(file) && /[^\n]/.test(readEnd(file, 1));
  fs.appendFileSync(file, `${lineIsOpen ? '\n' : ''}${lines.join('\n')}\n`);
}

export function readEnd(file: string, bytes: number): string {
  const descriptor = fs.openSync(file, 'r');
  try {
    const { size } = fs.fstatSync(descriptor);
    const buffer = Buffer.alloc(Math.min(size, bytes));
    return buffer.toString('utf8', 0, fs.readSync(descriptor, buffer, 0, buffer.length, size - buffer.length));
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Reads a file that a person wrote. `what` names it in a refusal. */
export function readUsersFile(file: string, what: string, megabytes: number): string {
  try {
    const stat = fs.statSync(file);
    if (!stat.isFile()) throw new Refusal(`${what} is not a file. Name a text file.`);
    if (stat.size > megabytes * 2 ** 20) throw new Refusal(`${what} is over ${megabytes} MB. Split it or shorten it.`);
    const text = decode(fs.readFileSync(file), what);
    if (text.includes('\0')) throw new Refusal(`${what} is not text. Save it as UTF-8.`);
    return text;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const cause = codeOf(error) === 'ENOENT' ? 'does not exist' : `cannot be read (${messageOf(error)})`;
    throw new Refusal(`${what} ${cause}. Check the path: ${file}`);
  }
}

/** UTF-8, or the UTF-16 that a byte order mark names. Given `what` to call it, it refuses any other text. */
export function decode(bytes: Buffer, what?: string): string {
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  try {
    return new TextDecoder(encoding, { fatal: what !== undefined }).decode(bytes);
  } catch {
    throw new Refusal(`${what} is not in UTF-8, and its encoding cannot be told. Save it as UTF-8.`);
  }
}
export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** Makes a folder that git ignores, whatever the project's own rules are. */
export function ignoredFolder(folder: string): string {
  fs.mkdirSync(folder, { recursive: true });
  if (!fs.existsSync(join(folder, '.gitignore'))) fs.writeFileSync(join(folder, '.gitignore'), '*\n');
  return folder;
}
