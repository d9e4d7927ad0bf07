// The plan formats. Only a file's own is loaded, and with it its parser.

import type { Format } from './format.js';
import type * as Json from './json.js';
import type * as JsonLines from './json-lines.js';
import type * as Markdown from './markdown/format.js';
import type * as Yaml from './yaml.js';

const MARKDOWN = { names: /\.(md|markdown)$/i, load: (): typeof Markdown => require('./markdown/format.js') };

const FORMATS = [
  MARKDOWN,
  { names: /\.jsonc?$/i, load: (): typeof Json => require('./json.js') },
  { names: /\.(jsonl|ndjson)$/i, load: (): typeof JsonLines => require('./json-lines.js') },
  { names: /\.ya?ml$/i, load: (): typeof Yaml => require('./yaml.js') },
];

export const hasPlanEnding = (file: string): boolean => FORMATS.some(({ names }) => names.test(file));

/** A file with an unknown ending is taken for Markdown. */
export const formatOf = (file: string): Format =>
  (FORMATS.find(({ names }) => names.test(file)) ?? MARKDOWN).load().format;
