import { clip } from './text.js';

/** Shortens text by leaving out its middle. The end gets two thirds of the room. */
export function clipMiddle(text: string, length: number): string {
  if (text.length <= length) return text;
  const start = clip(text, Math.floor(length / 3));
  const end = text.slice(start.length + 1 - length).replace(/^[\udc00-\udfff]/, '');
  return `${start}\n${end}`;
}
