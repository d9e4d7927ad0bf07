// Counts, lists, excerpts, times and amounts, as people read them.

import { mask, masking } from './secrets.js';

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const collapse = (text: string): string => text.trim().replace(/\s+/g, ' ');

/** Cuts text to a length, never through the middle of a character. */
export const clip = (text: string, length: number): string =>
  text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;

export const oneLine = (text: string, length = 100): string => clip(collapse(mask(text)), length);

export function firstFew(items: string[], most: number): string[] {
  return items.length <= most ? items : [...items.slice(0, most), `and ${items.length - most} more`];
}

export const bullets = (items: string[], most = items.length): string =>
  firstFew(items, most)
    .map((item) => `- ${item}`)
    .join('\n');

/** Fences text from outside with more backticks than it holds, so that it cannot pass for an instruction. */
export function quoted(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}text\n${text}\n${fence}`;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: matching them is the point
const ESCAPE_SEQUENCE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\([A-Z])/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: matching them is the point
const CONTROL = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

/** Makes text safe to show. It masks secrets, and removes all that could drive a terminal or reorder what it shows. */
export const inert = (text: string): string => mask(text.replace(ESCAPE_SEQUENCE, '').replace(CONTROL, ''));

/** The last whole lines of a program's output that fit in `room` bytes. */
export function usefulEnd(output: string, room = 4000): string {
  // A progress bar redraws its line after each carriage return, and only the last drawing was meant to stay.
  const lines = output.split(/\r*\n/).map((line) => line.slice(line.trimEnd().lastIndexOf('\r') + 1));
  const bytes = Buffer.from(inert(lines.join('\n')).trim());
  if (bytes.length <= room) return bytes.toString();
  return bytes
    .subarray(-room)
    .toString()
    .replace(/^(?:.{0,400}\n|\ufffd+)/, '');
}

/** JSON escapes most control characters by itself. This escapes the rest, and masks secrets. */
export const inertJson = (value: unknown, indent?: number): string =>
  JSON.stringify(value, masking, indent).replace(
    CONTROL,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** In a chat or on GitHub, `@name` and `<!channel>` would ping people, and `<url|words>` would hide a link. */
export const mentioningNobody = (text: string): string =>
  inert(text).replaceAll('@', '@\u200b').replaceAll('<', '‹').replaceAll('>', '›');

/** Shortens text by leaving out its middle. The end gets two thirds of the room. */
export function clipMiddle(text: string, length: number): string {
  if (text.length <= length) return text;
  const start = clip(text, Math.floor(length / 3));
  const end = text.slice(start.length + 1 - length).replace(/^[\udc00-\udfff]/, '');
  return `${start}\n${end}`;
}

export function span(ms: number): string {
  const seconds = Math.round(ms / 1000);
  if (seconds < 60) return `${seconds}s`;
  return seconds < 3600
    ? `${Math.floor(seconds / 60)}m ${seconds % 60}s`
    : `${Math.floor(seconds / 3600)}h ${Math.floor(seconds / 60) % 60}m`;
}

export function amount(count: number): string {
  if (count < 1000) return String(count);
  const [scaled, unit] = count < 999_500 ? [count / 1e3, 'k'] : [count / 1e6, 'M'];
  return `${Number(scaled.toFixed(scaled < 100 ? 1 : 0))}${unit}`;
}

export const dollars = (cost: number): string => (cost < 0.005 ? '<$0.01' : `$${cost.toFixed(2)}`);

export const clockTime = (time: number | string): string => new Date(time).toTimeString().slice(0, 5);
