"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.command = void 0;
const node_fs_1 = require("node:fs");
const node_path_1 = require("node:path");
const draft_js_1 = require("../actions/draft.js");
const ready_js_1 = require("../actions/ready.js");
const errors_js_1 = require("../base/errors.js");
const caller_js_1 = require("../loop/caller.js");
const terms_js_1 = require("../ui/terms.js");
exports.command = {
    verb: 'plan',
    slash: 'ralph-plan',
    summary: 'Have the agent turn an idea into a plan in .ralph/',
    takes: '[idea...]',
    isProse: true,
    options: [
        'name',
        'prompt_file',
        'max_iterations',
        'max_time',
        'max_tokens',
        'max_cost',
        'host',
        'iteration_timeout',
        'force',
    ],
    drives: true,
    run: writePlan,
};
async function writePlan({ caller, text, given, hostArgs }) {
    if (!text.trim() && !given.prompt_file) {
        throw new errors_js_1.Refusal(`There is no idea to plan. Say it, as in: ${(0, caller_js_1.spell)(caller.syntax, 'plan')} "Export the orders as CSV"`);
    }
    const idea = (0, draft_js_1.promptOf)(caller, text, given);
    const write_plan = freeFile(caller.folder, given.name ?? 'plan');
    const started = await (0, ready_js_1.start)(caller, {
        text: `Only write a plan for this: ${idea}`,
        given: { ...given, prompt_file: undefined, completion_promise: null, write_plan },
        hostArgs,
    });
    return { text: (0, terms_js_1.startMessage)(started, caller.syntax), drive: started.loop };
}
function freeFile(folder, name) {
    const place = (0, node_fs_1.lstatSync)((0, node_path_1.join)(folder, '.ralph'), { throwIfNoEntry: false });
    if (place?.isFile())
        throw new errors_js_1.Refusal('Plans go in the folder .ralph, but a file has that name. Rename it.');
    for (let count = 1;; count++) {
        const file = `.ralph/${count > 1 ? `${name}-${count}` : name}.md`;
        if (!(0, node_fs_1.lstatSync)((0, node_path_1.join)(folder, file), { throwIfNoEntry: false }))
            return file;
    }
}
