"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.writtenPlanMessage = writtenPlanMessage;
const errors_js_1 = require("../base/errors.js");
const platform_js_1 = require("../base/platform.js");
const text_js_1 = require("../base/text.js");
const list_js_1 = require("../hosts/list.js");
const work_js_1 = require("../work/planning/work.js");
const plan_js_1 = require("./plan.js");
const words_js_1 = require("./words.js");
function writtenPlanMessage(loop, syntax) {
    const plan = (0, work_js_1.writtenPlanOf)(loop);
    if (loop.status !== 'completed' || plan instanceof errors_js_1.Refusal)
        return undefined;
    const optional = plan.tasks.filter(({ required }) => !required).map(({ id }) => id);
    return [
        `Wrote ${loop.settings.write_plan} (${(0, words_js_1.spentBy)(loop).join(', ')}). Ralph reads ${(0, text_js_1.plural)(plan.tasks.length, 'task')} in it:`,
        ...(0, plan_js_1.planLines)(plan, new Set(optional)),
        'Read it, and edit what you like. Then run it, or add --dry-run to try it first:',
        `  ${runCommand(loop, syntax)}`,
    ].join('\n');
}
function runCommand({ settings }, syntax) {
    const file = settings.write_plan;
    if (syntax !== 'terminal')
        return `${syntax}ralph ${file}`;
    const words = ['ralph', 'run', '--plan', file];
    if (settings.host !== (0, list_js_1.hostName)(''))
        words.push('--host', settings.host);
    return words.map(platform_js_1.platform.quote).join(' ');
}
