"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.needsSection = needsSection;
const needs_js_1 = require("../needs.js");
const next_step_js_1 = require("../next-step.js");
const html_js_1 = require("./html.js");
const markdown_js_1 = require("./markdown.js");
const tasks_js_1 = require("./tasks.js");
function needsSection(loop, needs) {
    if (needs.length === 0)
        return html_js_1.NOTHING;
    const choices = (0, needs_js_1.choicesFor)(loop, needs, 'terminal').map(([purpose, command]) => commandLine(purpose, command));
    const whatToType = (0, html_js_1.html) `<li>${choices}${(0, html_js_1.paragraph)((0, next_step_js_1.nextStep)(loop, 'terminal'))}</li>`;
    return (0, html_js_1.listSection)('Needs you', [...needs.map((need) => needItem(loop, need)), whatToType]);
}
function needItem(loop, need) {
    const why = need.kind === 'blocked' ? (0, markdown_js_1.markdown)(need.why) : (0, html_js_1.paragraph)(need.why);
    const command = (0, needs_js_1.changesCommand)(loop, need.task);
    const changes = command ? commandLine('Its changes are set aside', command) : html_js_1.NOTHING;
    return (0, html_js_1.html) `<li><a href="#${(0, tasks_js_1.anchorOf)(need.task)}"><b>${(0, needs_js_1.nameOf)(need)}</b></a>${why}${changes}</li>`;
}
const commandLine = (purpose, command) => (0, html_js_1.html) `<p>${purpose}: <code>${command}</code></p>`;
