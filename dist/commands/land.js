"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.command = void 0;
const land_js_1 = require("../actions/land/land.js");
const text_js_1 = require("../base/text.js");
const loop_js_1 = require("../loop/loop.js");
exports.command = {
    verb: 'land',
    summary: "Check a worktree's result, bring it onto your branch, and remove the worktree",
    loop: true,
    options: ['verify', 'verify_timeout'],
    async run(call) {
        return { text: landedMessage(await (0, land_js_1.land)(call)) };
    },
};
function landedMessage({ loop, branch, commit, files, checks, notices }) {
    const lines = [`Landed loop ${(0, loop_js_1.titleOf)(loop)} on ${branch}, which is now at ${commit.slice(0, 7)}.`];
    if (files.length === 0)
        lines.push('No file had to change.');
    else {
        lines.push(`It changed ${(0, text_js_1.plural)(files.length, 'file')}: ${(0, text_js_1.firstFew)(files, 10).join(', ')}`);
        lines.push(checks > 0 ? `The merged result passed ${(0, text_js_1.plural)(checks, 'check')}.` : 'No check was run on it.');
    }
    if (loop.status !== 'completed')
        lines.push('The loop had not finished. Start a new one for what is left.');
    return [...lines, ...notices].join('\n');
}
