"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.asSealed = void 0;
exports.seal = seal;
exports.editedGates = editedGates;
const node_path_1 = require("node:path");
const files_js_1 = require("../base/files.js");
const locate_js_1 = require("../base/locate.js");
const private_folder_js_1 = require("../base/private-folder.js");
const SEALED = [
    'verify',
    'protect',
    'review',
    'accept',
    'plan',
    'until_moved',
    'approve_each',
    'deliver',
    'autofix',
    'merge',
    'trusted_bots',
    'host_args',
];
const sealOf = (loop) => (0, node_path_1.join)((0, private_folder_js_1.privateFolderOf)(loop).dir, 'seal.json');
const pick = (loop, keys) => Object.fromEntries(keys.map((key) => [key, loop[key]]));
function seal(loop) {
    (0, files_js_1.writeAtomically)(sealOf(loop), JSON.stringify(pick(loop, SEALED)));
    return loop;
}
const asSealed = (loop) => ({ ...loop, ...JSON.parse((0, locate_js_1.textOf)(sealOf(loop)) || '{}') });
exports.asSealed = asSealed;
function editedGates(loop) {
    const sealed = (0, exports.asSealed)(loop);
    const keys = SEALED.filter((key) => key === 'accept'
        ? sealed.accept.some((criterion) => !loop.accept.includes(criterion))
        : JSON.stringify(sealed[key]) !== JSON.stringify(loop[key]));
    if (keys.length === 0)
        return undefined;
    const edits = keys.map((key) => `${key} to ${JSON.stringify(loop[key])}`).join(', ');
    const notice = `Someone has changed ${edits} in ${(0, locate_js_1.liveFile)(loop)}. If it was not you, undo that. The next resume accepts it.`;
    return { gates: pick(loop, keys), notice };
}
