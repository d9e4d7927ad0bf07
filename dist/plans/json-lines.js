"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.format = void 0;
const beads_js_1 = require("./beads.js");
const json_js_1 = require("./json.js");
const entries_js_1 = require("./records/entries.js");
const read_js_1 = require("./records/read.js");
exports.format = {
    read(source, file) {
        const lines = source.split('\n');
        const rows = lines
            .flatMap((text, line) => (/^\s*(?:\/\/.*)?\s*$/.test(text) ? [] : { line, record: (0, json_js_1.parseJson)(text, line + 1) }))
            .filter(({ record }) => !(0, entries_js_1.isFields)(record) || (record._type ?? 'issue') === 'issue');
        const records = rows.map(({ record }) => record);
        function edit({ path, ...change }) {
            const line = rows[Number(path[0])]?.line ?? 0;
            const offset = lines.slice(0, line).reduce((sum, text) => sum + text.length + 1, 0);
            const { start, end, text } = (0, json_js_1.editJson)(lines[line] ?? '', { ...change, path: path.slice(1) });
            return { start: offset + start, end: offset + end, text };
        }
        const drafts = (0, read_js_1.readRecords)(records, edit);
        const issues = records.filter(entries_js_1.isFields);
        return (0, beads_js_1.isBeads)(file, issues) ? { drafts: (0, beads_js_1.asBeads)(drafts, issues), notice: beads_js_1.BEADS_NOTICE } : { drafts };
    },
};
