"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.tableTasks = void 0;
exports.openRows = openRows;
const status_js_1 = require("../status.js");
const boxes_js_1 = require("./boxes.js");
const labels_js_1 = require("./labels.js");
const outline_js_1 = require("./outline.js");
const wording_js_1 = require("./wording.js");
const HEADERS = {
    status: /^(?:status|state|done|progress|completed?)\??$/i,
    id: /^(?:#|id|no\.?|task id|task #)$/i,
    title: /^\**(?:task|title|name|job|story|feature|item|step|what)(?: name)?\**$/i,
    needs: /^(?:needs|depends(?: on)?|dependencies|deps|blocked by)$/i,
    priority: /^priority$/i,
};
const tableTasks = (sections, marks, lineAt) => sections.flatMap((section) => section.tables.flatMap((table) => tasksIn(table, section, marks, lineAt)));
exports.tableTasks = tableTasks;
function tasksIn([header, ...rows], section, marks, lineAt) {
    if (!header || (0, wording_js_1.isLegend)(section.text))
        return [];
    const columns = columnsOf(header, rows);
    const statuses = rows.map(({ cells }) => cells[columns.status] ?? '');
    const hasBoxes = statuses.some(isBox);
    if (!hasBoxes && !(marks === 'any' && isOfTasks(header, columns, statuses)))
        return [];
    const words = hasBoxes ? { done: '[x]', open: '[ ]' } : (0, status_js_1.wordsOf)(statuses);
    const inOptionalSection = (0, outline_js_1.lineageOf)(section).some(({ text }) => (0, wording_js_1.isOptionalHeading)(text));
    return rows.flatMap(({ cells, line }) => {
        const status = cells[columns.status] ?? '';
        const box = (0, boxes_js_1.boxOf)(status, line);
        const title = cells[columns.title] || box?.text;
        const isSubheading = cells.filter(Boolean).length === 1 && !box && title?.startsWith('**');
        if (!title || (0, wording_js_1.isPlaceholder)(title) || isSubheading)
            return [];
        const state = box || /^[-–—]?$/.test(status) ? undefined : (0, status_js_1.knownStateOf)(status, `line ${line + 1}`);
        const optional = inOptionalSection || state === 'dropped' || box?.optional || (0, wording_js_1.saysOptional)(title);
        const edit = (done) => {
            const { text, offset } = cellAt(lineAt(line), columns.status);
            return box ? (0, boxes_js_1.tickBox)(text, offset, done) : (0, outline_js_1.replacing)(text, offset, done ? words.done : words.open);
        };
        return {
            title,
            line,
            section,
            ownId: cells[columns.id]?.replace(/[*`]/g, '') || undefined,
            items: [{ text: title, done: box?.done ?? state === 'done', optional }],
            needs: (0, labels_js_1.needsIn)(title, [{ text: `${header.cells[columns.needs]}: ${cells[columns.needs]}` }]),
            details: columns.priority < 0 ? {} : { priority: (0, status_js_1.rankOf)(cells[columns.priority] || 'none') ?? Number.MAX_VALUE },
            mark: {
                how: `put ${words.done} in a task's row of the table only when it is done`,
                edits: (done) => [edit(done)],
            },
        };
    });
}
function openRows(sections) {
    const tables = sections.filter(({ text }) => !(0, wording_js_1.isLegend)(text)).flatMap((section) => section.tables);
    return tables.flatMap(([header, ...rows]) => {
        if (!header)
            return [];
        const columns = columnsOf(header, rows);
        const statuses = rows.map(({ cells }) => cells[columns.status] ?? '');
        if (!isOfTasks(header, columns, statuses))
            return [];
        const open = rows.filter((_, index) => ['fresh', 'started'].includes((0, status_js_1.stateOf)(statuses[index] ?? '') ?? ''));
        return open.map(({ cells, line }) => ({ text: cells[columns.title] ?? '', line }));
    });
}
const isOfTasks = (header, { id }, statuses) => (id >= 0 || header.cells.some((cell) => HEADERS.title.test(cell))) && statuses.some(status_js_1.stateOf);
const isBox = (cell) => /^\[[ xX]\](?: |$)/.test(cell);
function columnsOf(header, rows) {
    const headed = (pattern) => header.cells.findIndex((cell) => pattern.test(cell.replaceAll('*', '')));
    const holding = (fits) => header.cells.findIndex((_, column) => rows.some(({ cells }) => fits(cells[column] ?? '', column)));
    const first = (...columns) => columns.find((column) => column >= 0) ?? -1;
    const status = first(holding(isBox), headed(HEADERS.status));
    const leads = rows.map(({ cells }) => cells[0] ?? '');
    const leadsAreIds = new Set(leads).size === rows.length && leads.every((cell) => /^\**[A-Z]*-?\d[\w.-]*\**$/.test(cell));
    const id = first(headed(HEADERS.id), leadsAreIds && headed(HEADERS.priority) !== 0 ? 0 : -1);
    const named = headed(HEADERS.title);
    const title = first(named === id || named === status ? -1 : named, holding((cell, column) => column !== status && column !== id && named !== status && /\p{L}/u.test(cell)));
    return { status, id, title, needs: headed(HEADERS.needs), priority: headed(HEADERS.priority) };
}
function cellAt(row, column) {
    const lead = /^[\s>]*\|?/.exec(row.text)?.[0].length ?? 0;
    const cells = row.text.slice(lead).split(/(?<!\\)\|/);
    const offset = cells.slice(0, column).reduce((sum, cell) => sum + cell.length + 1, row.offset + lead);
    return { text: cells[column] ?? '', offset };
}
