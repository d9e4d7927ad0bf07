"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.diskUseOf = diskUseOf;
const checkpoints_js_1 = require("./checkpoints.js");
const refs_js_1 = require("./refs.js");
const run_js_1 = require("./run.js");
const shadow_js_1 = require("./shadow.js");
async function diskUseOf(place) {
    const shadow = (0, shadow_js_1.shadowOf)(place);
    if (!shadow.shared) {
        const kilobytes = /^size: (\d+)/m.exec(await (0, run_js_1.git)(['count-objects', '-v'], shadow))?.[1];
        return Number(kilobytes) * 1024;
    }
    const { cwd } = shadow;
    const committed = (await (0, refs_js_1.headOf)(cwd)) ? ['--not', 'HEAD^{tree}'] : [];
    const list = ['rev-list', '--objects', '--no-object-names', `--glob=${(0, checkpoints_js_1.refOf)(place)}*`, ...committed];
    const input = await (0, run_js_1.gitBytes)(list, { cwd });
    const sizes = await (0, run_js_1.git)(['cat-file', '--batch-check=%(objectsize:disk)'], { cwd, input });
    return sizes.split('\n').reduce((sum, size) => sum + Number(size), 0);
}
