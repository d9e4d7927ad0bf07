"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.tryGh = void 0;
exports.ghPr = ghPr;
exports.partsOf = partsOf;
const program_js_1 = require("../base/program.js");
const error_js_1 = require("./error.js");
const PLAIN_OUTPUT = {
    GH_PROMPT_DISABLED: '1',
    GH_NO_UPDATE_NOTIFIER: '1',
    NO_COLOR: '1',
    GH_FORCE_TTY: undefined,
    CLICOLOR_FORCE: undefined,
};
const tryGh = (folder, args, input) => (0, program_js_1.runProgram)('gh', args, { cwd: folder, env: PLAIN_OUTPUT, input, timeout: 120_000 });
exports.tryGh = tryGh;
async function ghPr(target, command, number, ...flags) {
    const output = await (0, exports.tryGh)(target.folder, ['pr', command, String(number), '--repo', target.repository, ...flags]);
    if (output.code !== 0)
        throw (0, error_js_1.errorOf)(`gh pr ${command}`, output);
}
function partsOf(repository) {
    const [host = '', owner = '', name = ''] = repository.split('/');
    return { host, owner, name };
}
