"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.formatOf = exports.hasPlanEnding = void 0;
const MARKDOWN = { names: /\.(md|markdown)$/i, module: './markdown/format.js' };
const FORMATS = [
    MARKDOWN,
    { names: /\.jsonc?$/i, module: './json.js' },
    { names: /\.(jsonl|ndjson)$/i, module: './json-lines.js' },
    { names: /\.ya?ml$/i, module: './yaml.js' },
];
const hasPlanEnding = (file) => FORMATS.some(({ names }) => names.test(file));
exports.hasPlanEnding = hasPlanEnding;
const formatOf = (file) => require((FORMATS.find(({ names }) => names.test(file)) ?? MARKDOWN).module).format;
exports.formatOf = formatOf;
