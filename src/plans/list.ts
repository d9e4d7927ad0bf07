import type { Format } from './format.js';

const MARKDOWN = { names: /\.(md|markdown)$/i, module: './markdown/format.js' };

const FORMATS = [
  MARKDOWN,
  { names: /\.jsonc?$/i, module: './json.js' },
  { names: /\.(jsonl|ndjson)$/i, module: './json-lines.js' },
  { names: /\.ya?ml$/i, module: './yaml.js' },
];

export const hasPlanEnding = (file: string): boolean => FORMATS.some(({ names }) => names.test(file));

/** Loads only this file's format, and with it its parser. A file with an unknown ending is taken for Markdown. */
export const formatOf = (file: string): Format =>
  require((FORMATS.find(({ names }) => names.test(file)) ?? MARKDOWN).module).format;
