"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.formatOf = exports.hasPlanEnding = void 0;
const MARKDOWN = { names: /\.(md|markdown)$/i, load: () => require('./markdown/format.js') };
const FORMATS = [
    MARKDOWN,
    { names: /\.jsonc?$/i, load: () => require('./json.js') },
    { names: /\.(jsonl|ndjson)$/i, load: () => require('./json-lines.js') },
    { names: /\.ya?ml$/i, load: () => require('./yaml.js') },
];
const hasPlanEnding = (file) => FORMATS.some(({ names }) => names.test(file));
exports.hasPlanEnding = hasPlanEnding;
const formatOf = (file) => (FORMATS.find(({ names }) => names.test(file)) ?? MARKDOWN).load().format;
exports.formatOf = formatOf;
